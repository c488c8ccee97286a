// An app runs a check-in, cancels another, and pages through its matches. Arguments: the server, the key.

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import org.openapitools.client.ApiClient;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Organise {
  static ApiClient connect(String server, String token) {
    var client = new ApiClient();
    client.updateBaseUri(server);
    return client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + token));
  }

  public static void main(String[] args) throws Exception {
    var client = connect(args[0], args[1]);
    var app = new AppsApi(client);

    var tokens = new ArrayList<String>();
    var order = new CreateAppMatchRequest().checkInSeconds(600);
    for (var name : List.of("ana", "bogdan")) {
      tokens.add(app.putAppPlayer(name, new PutAppPlayerRequest()).getToken());
      order.addSeatsItem(new AppSeatRequest().externalId(name));
    }
    var made = new ArrayList<Match>();
    while (made.size() < 5) made.add(app.createAppMatch(order, null));

    var statuses = new ArrayList<MatchStatus>();
    var joining = new JoinMatchRequest().code(made.get(0).getCode());
    for (var token : tokens) statuses.add(new MatchesApi(connect(args[0], token)).joinMatch(joining).getStatus());
    statuses.add(app.endAppMatch(made.get(1).getId(), new EndAppMatchRequest().winner(null)).getStatus());

    var pages = new ArrayList<List<UUID>>();
    String cursor = null;
    do {
      var page = app.listAppMatches(cursor, null, 2, null);
      pages.add(page.getResults().stream().map(Match::getId).toList());
      cursor = page.getNextCursor();
    } while (cursor != null);

    client.getObjectMapper().writeValue(System.out, Map.of("statuses", statuses, "pages", pages));
  }
}
