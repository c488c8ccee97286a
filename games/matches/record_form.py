"""Validates a record, for both `POST /replays` and `septica replay`."""

from typing import Any

from django.conf import settings

from games.engine.cards import GATA, read_move
from games.engine.records import FORMAT, GameRecord, Record
from games.engine.shapes import kinds
from games.engine.shapes.records import LONGEST_LIST, RECORD_FORMAT
from games.engine.table import TABLE_SIZES
from games.http.input.fields import LARGEST, Choice, Items, MoveField, Number, text_of
from games.http.input.forms import Form, refuse
from games.http.problems import Problem, printable
from games.language import Text
from games.matches.rules_form import HouseRules, read_rules


class DeckCard(Choice):
    def to_internal_value(self, data: Any) -> str:
        return text_of(data)


class Games(Items):
    def to_internal_value(self, data: Any) -> list[Any]:
        self.most = settings.MAX_RECORD_GAMES
        if isinstance(data, list) and len(data) > self.most:
            text = Text("A record holds at most {most} games.")
            raise Problem("too_large", text.format(most=self.most))
        return super().to_internal_value(data)


class RecordedGame(Form):
    """One game of a record."""

    opener = Number(-LARGEST, LARGEST, help_text="The seat that is dealt to first and leads first.")
    deck = Items(DeckCard(kinds.CARD), LONGEST_LIST, help_text="From the top, without the removed 8s.")
    moves = Items(MoveField(), LONGEST_LIST, help_text="In the order played.")


class MatchRecord(Form):
    """A whole match as its decks and moves."""

    format = Choice(RECORD_FORMAT)
    players = Number(min(TABLE_SIZES), max(TABLE_SIZES))
    target = Choice(kinds.TARGET, help_text="The wins that take the match.")
    games = Games(RecordedGame(), LONGEST_LIST)
    rules = HouseRules(required=False, help_text="In format 2 only.")

    def to_internal_value(self, data: Any) -> dict[str, Any]:
        return super().to_internal_value(without_details(data))


def without_details(data: Any) -> Any:
    """Return the record inside an export's `{match, record}`. Return anything else as it is."""
    is_export = isinstance(data, dict) and "record" in data and data.keys() <= {"match", "record"}
    return data["record"] if is_export else data


def read_record(fields: dict[str, Any]) -> Record:
    """Build a `Record` from the validated fields of a `MatchRecord` form."""
    if "rules" in fields and fields["format"] == FORMAT:
        refuse(Text("Only septica-record/2 has rules."), "rules")
    rules = read_rules(fields)
    games = (
        GameRecord(game["opener"], tuple(_card(text, number) for text in game["deck"]), tuple(game["moves"]))
        for number, game in enumerate(fields["games"], 1)
    )
    return Record(fields["players"], fields["target"], tuple(games), rules)


def _card(text: str, game: int) -> str:
    card = read_move(text)
    if card is None or card == GATA:
        detail = Text("The deck of game {game} holds “{text}”, which is not a card.")
        raise Problem("invalid_record", detail.format(game=game, text=printable(text)), game=game)
    return card
