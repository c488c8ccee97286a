"""Reading a record, for `POST /replays` and `septica replay` alike."""

from typing import Any

from django.conf import settings
from rest_framework import serializers

from games.api.input.fields import Choice, Form, Items, MoveField, Number, text_of
from games.api.problems import Problem, printable
from games.engine.cards import CARDS, GATA, read_move
from games.engine.records import FORMATS, GameRecord, Record
from games.engine.table import TABLE_SIZES, TARGETS
from games.language import Text

# Well above any real game, so that a card too many is reported by the rule that it breaks.
_LONGEST_LIST = 200
_ANY_SEAT = 2**31 - 1


class DeckCard(serializers.ChoiceField):
    def to_internal_value(self, data: Any) -> str:
        return text_of(data)


class Games(Items):
    def to_internal_value(self, data: Any) -> list[Any]:
        self.most = settings.MAX_RECORD_GAMES
        if isinstance(data, list) and len(data) > self.most:
            text = Text("A record holds at most {most} games.", "Numărul de jocuri poate fi cel mult {most}.")
            raise Problem("too_large", text.format(most=self.most))
        return super().to_internal_value(data)


class RecordedGame(Form):
    """One game of a record."""

    opener = Number(-_ANY_SEAT, _ANY_SEAT, help_text="The seat that is dealt to first and leads first.")
    deck = Items(DeckCard(CARDS), _LONGEST_LIST, help_text="From the top, without the removed 8s.")
    moves = Items(MoveField(), _LONGEST_LIST, help_text="In the order played.")


class MatchRecord(Form):
    """A whole match as its decks and moves."""

    format = Choice(FORMATS)
    players = Number(min(TABLE_SIZES), max(TABLE_SIZES))
    target = Choice(TARGETS, help_text="The wins that take the match.")
    games = Games(RecordedGame(), 200)


def read_record(data: Any) -> Record:
    fields = MatchRecord.read(data)
    games = (
        GameRecord(game["opener"], tuple(_card(text, number) for text in game["deck"]), tuple(game["moves"]))
        for number, game in enumerate(fields["games"], 1)
    )
    return Record(fields["players"], fields["target"], tuple(games))


def _card(text: str, game: int) -> str:
    card = read_move(text)
    if card is None or card == GATA:
        detail = Text(
            "The deck of game {game} holds “{text}”, which is not a card.",
            "Pachetul jocului {game} conține „{text}”, care nu este o carte.",
        )
        raise Problem("invalid_record", detail.format(game=game, text=printable(text)), game=game)
    return card
