// An app runs a check-in, cancels another, and pages through its matches. Arguments: the server, the key.
package main

import (
	"context"
	"encoding/json"
	"log"
	"net/http"
	"os"

	"septica"
)

func ok[T any](answer *T, _ *http.Response, err error) *T {
	if err != nil {
		log.Fatal(err)
	}
	return answer
}

func using(token string) context.Context {
	return context.WithValue(context.Background(), septica.ContextAccessToken, token)
}

func main() {
	settings := septica.NewConfiguration()
	settings.Servers = septica.ServerConfigurations{{URL: os.Args[1]}}
	api, app := septica.NewAPIClient(settings), using(os.Args[2])

	var tokens []string
	var order septica.CreateAppMatchRequest
	for _, name := range []string{"ana", "bogdan"} {
		tokens = append(tokens, ok(api.AppsAPI.PutAppPlayer(app, name).Execute()).Token)
		order.Seats = append(order.Seats, septica.AppSeatRequest{ExternalId: septica.PtrString(name)})
	}
	order.SetCheckInSeconds(600)
	var made []*septica.Match
	for len(made) < 5 {
		made = append(made, ok(api.AppsAPI.CreateAppMatch(app).CreateAppMatchRequest(order).Execute()))
	}

	var statuses []septica.MatchStatus
	joining := *septica.NewJoinMatchRequest(made[0].GetCode())
	for _, token := range tokens {
		statuses = append(statuses, ok(api.MatchesAPI.JoinMatch(using(token)).JoinMatchRequest(joining).Execute()).Status)
	}
	var noWinner septica.EndAppMatchRequest
	statuses = append(statuses, ok(api.AppsAPI.EndAppMatch(app, made[1].Id).EndAppMatchRequest(noWinner).Execute()).Status)

	var pages [][]string
	for request, more := api.AppsAPI.ListAppMatches(app).Limit(2), true; more; {
		page := ok(request.Execute())
		var ids []string
		for _, match := range page.Results {
			ids = append(ids, match.Id)
		}
		pages = append(pages, ids)
		request, more = request.Cursor(page.GetNextCursor()), page.GetNextCursor() != ""
	}

	json.NewEncoder(os.Stdout).Encode(map[string]any{"statuses": statuses, "pages": pages})
}
