// A whole match through the classes that openapi-generator makes.

using System;
using System.Collections.Generic;
using System.Linq;
using System.Text.Json;
using System.Text.Json.Serialization;
using System.Threading.Tasks;
using Microsoft.Extensions.DependencyInjection;
using Septica.Api;
using Septica.Client;
using Septica.Extensions;
using Septica.Model;

static class Play
{
    public static ServiceProvider Connect(string server, string token)
    {
        var services = new ServiceCollection();
        services.AddApi(api => api
            // It stands ahead of the generated converters, and cannot read "10H" in a list.
            .ConfigureJsonOptions(json => json.Converters.Remove(json.Converters.OfType<JsonStringEnumConverter>().Single()))
            .AddTokens(new BearerToken(token, TimeSpan.FromMilliseconds(1)))
            .AddApiHttpClients(client => client.BaseAddress = new Uri(server)));
        return services.BuildServiceProvider();
    }

    public static async Task Run(string server)
    {
        var players = Connect(server, "").GetRequiredService<IPlayersApi>();
        var guest = (await players.CreatePlayerAsync(new CreatePlayerRequest(name: "Ștefan"))).Created()!;
        var api = Connect(server, guest.Token);
        var matches = api.GetRequiredService<IMatchesApi>();
        var following = api.GetRequiredService<IFollowingApi>();
        var learning = api.GetRequiredService<ILearningApi>();
        var records = api.GetRequiredService<IRecordsApi>();

        var order = new CreateMatchRequest { Bots = [new() { Level = Level.LEVEL_BEGINNER }] };
        var match = (await matches.CreateMatchAsync(createMatchRequest: order)).Created()!;
        var tooSoon = new MakeMoveRequest(turn: 999, move: Move.MOVE_SEVEN_OF_HEARTS);
        var refusal = (await matches.MakeMoveAsync(match.Id, tooSoon)).Conflict()!.Code;

        List<int> seqs = [], turns = [], decks = [];
        List<string> unknown = [];
        int cards = 0, hinted = 0, after = 0;
        for (var more = true; more;)
        {
            var update = (await following.GetEventsAsync(match.Id, after: after, wait: 30)).Ok()!;
            (match, after) = (update.Match, update.Match.Seq);
            more = update.More || match.Status == MatchStatus.MATCH_STATUS_PLAYING;
            foreach (var happened in update.Events)
            {
                switch (happened.Type)
                {
                    case "move_made":
                        turns.Add(happened.Turn!.Value);
                        cards += happened.Trick?.Cards.Count ?? 0;
                        break;
                    case "game_ended":
                        decks.Add(happened.Deck!.Count);
                        break;
                    case "seat_taken" or "game_started" or "match_ended":
                        break;
                    default:
                        unknown.Add(happened.Type);
                        continue;
                }
                seqs.Add(happened.Seq);
            }
            if (match.You!.LegalMoves is [var move, ..])
            {
                var turn = match.Turn!.Number;
                while (hinted == 0)
                {
                    var hint = await learning.GetHintAsync(match.Id, new AskHintRequest(turn));
                    if (hint.IsOk) hinted = hint.Ok()!.Moves!.Count;
                    else await Task.Delay(TimeSpan.FromSeconds(hint.Accepted()!.RetryAfter!.Value));
                }
                var made = await matches.MakeMoveAsync(match.Id, new MakeMoveRequest(turn: turn, move: move));
                if (!made.IsOk) throw new InvalidOperationException(made.RawContent);
            }
        }

        var record = (await records.GetRecordAsync(match.Id)).Ok()!;
        var games = record.Games
            .Select(game => new RecordedGameRequest(opener: game.Opener, deck: game.Deck, moves: game.Moves));
        var upload = new MatchRecordRequest(
            format: record.Format, players: record.Players, target: record.Target, games: [.. games]);
        var replay = (await records.ReplayRecordAsync(upload)).Ok()!;

        Console.WriteLine(JsonSerializer.Serialize(new
        {
            name = guest.Name, status = MatchStatusValueConverter.ToJsonValue(match.Status), wins = match.Wins,
            winner = match.Winner, seq = match.Seq, replayed_wins = replay.Wins,
            seqs, turns, cards, decks, unknown, hinted, refusal,
        }));
    }
}
