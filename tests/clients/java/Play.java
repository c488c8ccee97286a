// A whole match through the classes that openapi-generator makes.

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import org.openapitools.client.ApiClient;
import org.openapitools.client.ApiException;
import org.openapitools.client.api.*;
import org.openapitools.client.model.*;

public class Play {
  public static void main(String[] args) throws Exception {
    var client = new ApiClient();
    client.updateBaseUri(args[0]);
    var guest = new PlayersApi(client).createPlayer(new CreatePlayerRequest().name("Ștefan"));
    client.setRequestInterceptor(request -> request.header("Authorization", "Bearer " + guest.getToken()));
    var matches = new MatchesApi(client);
    var following = new FollowingApi(client);
    var learning = new LearningApi(client);
    var records = new RecordsApi(client);
    var seen = new HashMap<String, Object>();

    var order = new CreateMatchRequest().addBotsItem(new BotSeatRequest().level(Level.LEVEL_BEGINNER));
    var match = matches.createMatch(null, order);
    var id = match.getId();
    try {
      matches.makeMove(id, new MakeMoveRequest().turn(999).move(Move.MOVE_SEVEN_OF_HEARTS), null);
    } catch (ApiException refusal) {
      seen.put("refusal", client.getObjectMapper().readValue(refusal.getResponseBody(), Problem.class).getCode());
    }

    List<Integer> seqs = new ArrayList<>(), turns = new ArrayList<>(), decks = new ArrayList<>();
    List<String> unknown = new ArrayList<>();
    int cards = 0, hinted = 0, after = 0;
    for (var more = true; more; ) {
      var update = following.getEvents(id, after, 30, null, null, null, null, null);
      match = update.getMatch();
      after = match.getSeq();
      more = update.getMore() || match.getStatus() == MatchStatus.MATCH_STATUS_PLAYING;
      for (var event : update.getEvents()) {
        switch (event.getType()) {
          case "move_made" -> {
            turns.add(event.getTurn());
            cards += event.getTrick() == null ? 0 : event.getTrick().getCards().size();
          }
          case "game_ended" -> decks.add(event.getDeck().size());
          case "seat_taken", "game_started", "match_ended" -> {}
          default -> {
            unknown.add(event.getType());
            continue;
          }
        }
        seqs.add(event.getSeq());
      }
      var moves = match.getYou().getLegalMoves();
      if (!moves.isEmpty()) {
        var turn = match.getTurn().getNumber();
        while (hinted == 0) {
          var hint = learning.getHint(id, new AskHintRequest().turn(turn), null);
          if (hint.getRetryAfter() == null) hinted = hint.getMoves().size();
          else Thread.sleep(1000L * hint.getRetryAfter());
        }
        matches.makeMove(id, new MakeMoveRequest().turn(turn).move(moves.get(0)), null);
      }
    }

    // An answer keeps the fields that we do not know, and a request refuses them: copy those that we do.
    var record = records.getRecord(id, null);
    var upload =
        new MatchRecordRequest().format(record.getFormat()).players(record.getPlayers()).target(record.getTarget());
    for (var game : record.getGames()) {
      upload.addGamesItem(
          new RecordedGameRequest().opener(game.getOpener()).deck(game.getDeck()).moves(game.getMoves()));
    }

    seen.put("replayed_wins", records.replayRecord(upload).getWins());
    seen.put("name", guest.getName());
    seen.put("status", match.getStatus());
    seen.put("wins", match.getWins());
    seen.put("winner", match.getWinner());
    seen.put("seq", match.getSeq());
    seen.put("seqs", seqs);
    seen.put("turns", turns);
    seen.put("cards", cards);
    seen.put("decks", decks);
    seen.put("unknown", unknown);
    seen.put("hinted", hinted);
    client.getObjectMapper().writeValue(System.out, seen);
  }
}
