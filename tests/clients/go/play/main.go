// A whole match through the package that openapi-generator makes, in ../client.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"log"
	"net/http"
	"os"
	"time"

	"septica"
)

func ok[T any](answer *T, _ *http.Response, err error) *T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func main() {
	settings := septica.NewConfiguration()
	settings.Servers = septica.ServerConfigurations{{URL: os.Args[1]}}
	api := septica.NewAPIClient(settings)

	var person septica.CreatePlayerRequest
	person.SetName("Ștefan")
	guest := ok(api.PlayersAPI.CreatePlayer(context.Background()).CreatePlayerRequest(person).Execute())
	me := context.WithValue(context.Background(), septica.ContextAccessToken, guest.Token)

	var bot septica.BotSeatRequest
	bot.SetLevel(septica.LEVEL_BEGINNER)
	order := septica.CreateMatchRequest{Bots: []septica.BotSeatRequest{bot}}
	match := ok(api.MatchesAPI.CreateMatch(me).CreateMatchRequest(order).Execute())

	move := func(turn int32, move septica.Move) (*septica.Match, *http.Response, error) {
		return api.MatchesAPI.MakeMove(me, match.Id).MakeMoveRequest(*septica.NewMakeMoveRequest(turn, move)).Execute()
	}
	var refusal *septica.GenericOpenAPIError
	if _, _, err := move(999, septica.MOVE_SEVEN_OF_HEARTS); !errors.As(err, &refusal) {
		log.Fatal("A move for the wrong turn was not refused: ", err)
	}

	seqs, turns, decks, unknown := []int32{}, []int32{}, []int{}, []string{}
	var cards, hinted int
	var after int32
	for more := true; more; {
		update := ok(api.FollowingAPI.GetEvents(me, match.Id).After(after).Wait(30).Execute())
		match, after = &update.Match, update.Match.Seq
		more = update.More || match.Status == septica.MATCH_STATUS_PLAYING
		for _, event := range update.Events {
			switch event.Type {
			case "move_made":
				turns = append(turns, event.GetTurn())
				cards += len(event.GetTrick().Cards)
			case "game_ended":
				decks = append(decks, len(event.Deck))
			case "seat_taken", "game_started", "match_ended":
			default:
				unknown = append(unknown, event.Type)
				continue
			}
			seqs = append(seqs, event.Seq)
		}
		if moves := match.GetYou().LegalMoves; len(moves) > 0 {
			turn := match.GetTurn().Number
			for hinted == 0 {
				hint := ok(api.LearningAPI.GetHint(me, match.Id).AskHintRequest(*septica.NewAskHintRequest(turn)).Execute())
				hinted = len(hint.Moves)
				time.Sleep(time.Duration(hint.GetRetryAfter()) * time.Second)
			}
			ok(move(turn, moves[0]))
		}
	}

	// An answer keeps the fields that we do not know, and a request refuses them: copy those that we do.
	record := ok(api.RecordsAPI.GetRecord(me, match.Id).Execute())
	upload := septica.NewMatchRecordRequest(record.Format, record.Players, record.Target, nil)
	for _, game := range record.Games {
		upload.Games = append(upload.Games, *septica.NewRecordedGameRequest(game.Opener, game.Deck, game.Moves))
	}
	replay := ok(api.RecordsAPI.ReplayRecord(me).MatchRecordRequest(*upload).Execute())

	json.NewEncoder(os.Stdout).Encode(map[string]any{
		"name": guest.Name, "status": match.Status, "wins": match.Wins, "winner": match.Winner, "seq": match.Seq,
		"replayed_wins": replay.Wins, "seqs": seqs, "turns": turns, "cards": cards, "decks": decks,
		"unknown": unknown, "hinted": hinted, "refusal": refusal.Model().(septica.Problem).Code,
	})
}
