// A whole match through the package that openapi-generator makes.

import 'dart:convert';

import 'package:septica/api.dart';

Future<void> main(List<String> args) async {
  final bearer = HttpBearerAuth();
  final client = ApiClient(basePath: args[0], authentication: bearer);
  final guest = (await PlayersApi(client).createPlayer(createPlayerRequest: CreatePlayerRequest(name: 'Ștefan')))!;
  bearer.accessToken = guest.token;
  final matches = MatchesApi(client), records = RecordsApi(client);

  final order = CreateMatchRequest(bots: [BotSeatRequest(level: Level.LEVEL_BEGINNER)]);
  var match = (await matches.createMatch(createMatchRequest: order))!;
  String? refusal;
  try {
    await matches.makeMove(match.id, MakeMoveRequest(turn: 999, move: Move.MOVE_SEVEN_OF_HEARTS));
  } on ApiException catch (error) {
    refusal = Problem.fromJson(jsonDecode(error.message!))!.code;
  }

  final seqs = <int>[], turns = <int>[], decks = <int>[], unknown = <String>[];
  var cards = 0, hinted = 0, after = 0;
  for (var more = true; more;) {
    final update = (await FollowingApi(client).getEvents(match.id, after: after, wait: 30))!;
    match = update.match;
    after = match.seq;
    more = update.more || match.status == MatchStatus.MATCH_STATUS_PLAYING;
    for (final event in update.events) {
      switch (event.type) {
        case 'move_made':
          turns.add(event.turn!);
          cards += event.trick?.cards.length ?? 0;
        case 'game_ended':
          decks.add(event.deck.length);
        case 'seat_taken' || 'game_started' || 'match_ended':
          break;
        default:
          unknown.add(event.type);
          continue;
      }
      seqs.add(event.seq);
    }
    if (match.you!.legalMoves case [final move, ...]) {
      final turn = match.turn!.number;
      while (hinted == 0) {
        final hint = (await LearningApi(client).getHint(match.id, AskHintRequest(turn: turn)))!;
        hinted = hint.moves.length;
        await Future.delayed(Duration(seconds: hint.retryAfter ?? 0));
      }
      await matches.makeMove(match.id, MakeMoveRequest(turn: turn, move: move));
    }
  }

  final record = (await records.getRecord(match.id))!;
  final replay = (await records.replayRecord(MatchRecordRequest.fromJson(jsonDecode(jsonEncode(record)))!))!;

  print(jsonEncode({
    'name': guest.name, 'status': match.status, 'wins': match.wins, 'winner': match.winner, 'seq': match.seq, //
    'replayed_wins': replay.wins, 'seqs': seqs, 'turns': turns, 'cards': cards, 'decks': decks,
    'unknown': unknown, 'hinted': hinted, 'refusal': refusal,
  }));
  client.client.close();
}
