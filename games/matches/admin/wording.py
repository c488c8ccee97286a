"""Describes events, cards and seats in English, for the admin."""

from collections.abc import Iterable

from games.engine.cards import GATA, Card, rank_of
from games.engine.rules import DEFAULT_RULES, RULE_NAMES, Rules, preset_of
from games.engine.view import View
from games.matches import rules_wording

SYMBOLS = {"H": "♥", "D": "♦", "C": "♣", "S": "♠"}
DUTIES = {
    "bot": "the computer's move",
    "timeout": "the turn runs out",
    "fill": "computers take the free seats",
    "abandon": "abandoned if idle",
    "forfeit": "an absent side forfeits",
    "checkin": "the check-in ends",
}
_SUITS = {"H": "hearts", "D": "diamonds", "C": "clubs", "S": "spades"}
_RANKS = {"J": "jack", "Q": "queen", "K": "king", "A": "ace"}
_MOVERS = {"player": "", "bot": " (computer)", "timeout": " (out of time)"}
_LEAVING = {
    "left": "{who} gives up seat {seat}.",
    "moved": "{who} gives up seat {seat} for another.",
    "kicked": "The host removes {who} from seat {seat}.",
}
_CONTROL = {
    "timeout": "keeps running out of time; the computer takes over",
    "left": "leaves; the computer takes over",
    "resigned": "resigns; the computer takes over",
    "returned": "is back",
    "removed": "is deleted or banned; the computer takes over",
}


def card_name(card: Card) -> str:
    return f"{_RANKS.get(rank_of(card), rank_of(card))} of {_SUITS[card[-1]]}"


def rules(table: Rules) -> list[str]:
    """Return the preset's name, followed by a sentence for each rule that differs from the default."""
    preset = preset_of(table)
    changed = [rule for rule in RULE_NAMES if getattr(table, rule) != getattr(DEFAULT_RULES, rule)]
    meanings = [rules_wording.of_value(rule, getattr(table, rule)).meaning.en for rule in changed]
    return [rules_wording.PRESETS[preset].name.en if preset else "House rules", *meanings]


def occupant(seat: View) -> str:
    """Name who is in a seat. The argument can be a seat, or an event about one."""
    if seat["player"]:
        return seat["player"]["name"] or "Deleted player"
    if seat.get("invited"):
        return f"Kept for {seat['invited']['name'] or 'a deleted player'}"
    if bot := seat.get("bot"):
        return f"{bot['name']} (computer)" if bot["name"] else "Computer"
    return "Free seat"


def sentence(event: View) -> str:
    seat = f"Seat {event.get('seat')}"
    match event["type"]:
        case "seat_taken":
            # The Unicode isolates keep a right-to-left name from reordering the sentence.
            return f"{seat} is taken by \u2068{occupant(event)}\u2069."
        case "seat_left":
            who = occupant(event) if event["player"] else "the computer"
            return _LEAVING[event["reason"]].format(who=f"\u2068{who}\u2069", seat=event["seat"])
        case "invited":
            return f"{seat} is kept for \u2068{occupant(event)}\u2069."
        case "declined":
            return f"{seat} is declined by \u2068{occupant(event)}\u2069."
        case "clock_reset":
            return f"{seat} gets a whole turn, because the server was down."
        case "deadline_reset":
            return "The absent players get more time, because the server was down."
        case "waited_longer":
            return f"{seat} asks to wait longer for people."
        case "host_started":
            return f"{seat}, the host, starts the match."
        case "forfeited":
            return f"Side {event['side']} forfeits."
        case "played_out":
            return "Time is up, and the computer finishes the match for everyone."
        case "game_started":
            return f"Game {event['game']} is dealt. Seat {event['opener']} opens."
        case "move_made":
            move = "says gata" if event["move"] == GATA else f"plays {_cards([event['move']])}"
            return f"{seat} {move}{_MOVERS[event['by']]}.{_trick(event)}"
        case "game_ended":
            outcome = "is void" if event["winner"] is None else f"goes to side {event['winner']}"
            every_point = " Toate punctele!" if event["all_points"] else ""
            stake = f" It is worth {event['stake']} wins." if event["stake"] > 1 else ""
            return f"Game {event['game']} {outcome}, {_score(event['points'])}.{every_point}{stake}"
        case "match_ended":
            outcome = "is abandoned" if event["winner"] is None else f"goes to side {event['winner']}"
            return f"The match {outcome}, {_score(event['wins'])}."
        case "control_changed":
            return f"{seat} {_CONTROL[event['reason']]}."
        case "reaction":
            return f"{seat} reacts: {event['reaction'].replace('_', ' ')}."
        case "rematch_offered":
            return f"{seat} offers a rematch."
    raise ValueError(f"No words for a {event['type']} event.")


def _trick(event: View) -> str:
    if not (trick := event["trick"]):
        return ""
    points = f"{trick['points']} point{'' if trick['points'] == 1 else 's'}"
    if event["last_trick_point"]:
        points += " and 1 more for the last trick"
    draws = "; ".join(f"seat {seat} draws {_cards(cards)}" for seat, cards in event["drawn"].items())
    return f" Seat {trick['holder']} takes the trick, {points}{'; ' if draws else ''}{draws}."


def _cards(cards: Iterable[Card]) -> str:
    return " ".join(rank_of(card) + SYMBOLS[card[-1]] for card in cards)


def _score(by_side: Iterable[int]) -> str:
    return "–".join(map(str, by_side))
