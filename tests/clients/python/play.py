"""A whole match through the package that openapi-python-client generates, as `septica_client`."""

import json
import sys
from typing import TypeVar

from septica_client import AuthenticatedClient, Client, models
from septica_client.api.following import get_events
from septica_client.api.matches import create_match, make_move
from septica_client.api.players import create_player
from septica_client.api.records import get_record, replay_record

T = TypeVar("T")


def ok(answer: T | models.Problem | None) -> T:
    if answer is None or isinstance(answer, models.Problem):
        sys.exit(f"Refused: {answer}")
    return answer


anyone = Client(sys.argv[1], raise_on_unexpected_status=True)
guest = ok(create_player.sync(client=anyone, body=models.CreatePlayerRequest(name="Ștefan")))
client = AuthenticatedClient(sys.argv[1], token=guest.token, raise_on_unexpected_status=True)
order = models.CreateMatchRequest(
    target=models.Target.WINS_2, bots=[models.BotSeatRequest(level=models.Level.BEGINNER)]
)
match = ok(create_match.sync(client=client, body=order))

too_soon = models.MakeMoveRequest(turn=999, move=models.Move.SEVEN_OF_HEARTS)
refusal = make_move.sync(match.id, client=client, body=too_soon)
assert isinstance(refusal, models.Problem)
assert isinstance(refusal.match, models.Match)

turns: list[int] = []
decks: list[int] = []
unknown: list[str] = []
cards = seq = 0
while match.status == models.MatchStatus.PLAYING:
    update = ok(get_events.sync(match.id, client=client, after=seq, wait=30))
    match, seq = update.match, update.match.seq
    for event in update.events:
        if isinstance(event, models.MoveMadeEvent):
            turns.append(event.turn)
            cards += len(event.trick.cards) if event.trick else 0
        elif isinstance(event, models.GameEndedEvent):
            decks.append(len(event.deck))
        elif isinstance(event, models.UnknownEvent):
            unknown.append(event.type_)
    if match.turn and match.you and match.you.legal_moves:
        move = models.MakeMoveRequest(turn=match.turn.number, move=match.you.legal_moves[0])
        ok(make_move.sync(match.id, client=client, body=move))

record = ok(get_record.sync(match.id, client=client))
games = [models.RecordedGameRequest(game.opener, game.deck, game.moves) for game in record.games]
upload = models.MatchRecordRequest(record.format_, record.players, record.target, games)
replay = ok(replay_record.sync(client=anyone, body=upload))

result = {"status": match.status, "wins": match.wins, "winner": match.winner, "replayed_wins": replay.wins}
seen = {"turns": turns, "cards": cards, "decks": decks, "unknown": unknown, "refusal": refusal.code}
print(json.dumps({**result, **seen}))
