// An app runs a check-in, cancels another, and pages through its matches. Arguments: the server, the key.

import 'dart:convert';

import 'package:septica/api.dart';

Future<void> main(List<String> args) async {
  final bearer = HttpBearerAuth()..accessToken = args[1];
  final client = ApiClient(basePath: args[0], authentication: bearer);
  final app = AppsApi(client);

  const names = ['ana', 'bogdan'];
  final tokens = [for (final name in names) (await app.putAppPlayer(name))!.token];
  final seats = [for (final name in names) AppSeatRequest(externalId: name)];
  final order = CreateAppMatchRequest(seats: seats, checkInSeconds: 600);
  final made = [for (var count = 0; count < 5; count++) (await app.createAppMatch(order))!];

  final statuses = <MatchStatus>[];
  for (final token in tokens) {
    bearer.accessToken = token;
    statuses.add((await MatchesApi(client).joinMatch(JoinMatchRequest(code: made[0].code!)))!.status);
  }
  bearer.accessToken = args[1];
  statuses.add((await app.endAppMatch(made[1].id, EndAppMatchRequest(winner: null)))!.status);

  final pages = <List<String>>[];
  String? cursor;
  do {
    final page = (await app.listAppMatches(limit: 2, cursor: cursor))!;
    pages.add([for (final match in page.results) match.id]);
    cursor = page.nextCursor;
  } while (cursor != null);

  print(jsonEncode({'statuses': statuses, 'pages': pages}));
  client.client.close();
}
