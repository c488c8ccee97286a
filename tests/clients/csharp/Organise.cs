// An app runs a check-in, cancels another, and pages through its matches. Arguments: the server, the key.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Threading.Tasks;
using Microsoft.Extensions.DependencyInjection;
using Septica.Api;
using Septica.Model;

static class Organise
{
    public static async Task Run(string server, string key)
    {
        var app = Play.Connect(server, key).GetRequiredService<IAppsApi>();

        List<string> tokens = [];
        List<AppSeatRequest> seats = [];
        foreach (var name in new[] { "ana", "bogdan" })
        {
            tokens.Add((await app.PutAppPlayerAsync(name, new PutAppPlayerRequest())).Ok()!.Token);
            seats.Add(new AppSeatRequest { ExternalId = name });
        }
        var order = new CreateAppMatchRequest(seats: seats) { CheckInSeconds = 600 };
        List<Match> made = [];
        while (made.Count < 5) made.Add((await app.CreateAppMatchAsync(order)).Created()!);

        List<Match> answers = [];
        foreach (var token in tokens)
        {
            var matches = Play.Connect(server, token).GetRequiredService<IMatchesApi>();
            answers.Add((await matches.JoinMatchAsync(new JoinMatchRequest(code: made[0].Code!))).Ok()!);
        }
        answers.Add((await app.EndAppMatchAsync(made[1].Id, new EndAppMatchRequest(winner: null))).Ok()!);

        List<MatchList> pages = [(await app.ListAppMatchesAsync(limit: 2)).Ok()!];
        while (pages[^1].NextCursor is { } cursor)
            pages.Add((await app.ListAppMatchesAsync(limit: 2, cursor: cursor)).Ok()!);

        Console.WriteLine(JsonSerializer.Serialize(new
        {
            statuses = answers.Select(match => MatchStatusValueConverter.ToJsonValue(match.Status)),
            pages = pages.Select(page => page.Results.Select(match => match.Id)),
        }));
    }
}
