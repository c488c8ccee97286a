// Decodes a file of answers into the generated classes, and prints them as those classes write them.

using System;
using System.IO;
using System.Linq;
using System.Text.Json;
using Microsoft.Extensions.DependencyInjection;
using Septica.Client;

static class Read
{
    public static void Run(string file)
    {
        var options = Play.Connect("http://127.0.0.1", "").GetRequiredService<JsonSerializerOptionsProvider>().Options;
        var read = JsonDocument.Parse(File.ReadAllText(file)).RootElement.EnumerateArray().Select(answer =>
        {
            var model = Type.GetType($"Septica.Model.{answer.GetProperty("model")}", throwOnError: true)!;
            return answer.GetProperty("value").Deserialize(model, options);
        });
        Console.WriteLine(JsonSerializer.Serialize(read, options));
    }
}
