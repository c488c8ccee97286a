"""The clauses for a deal and for a move. A card's name is never inflected, in any language."""

from collections.abc import Sequence

from games.cards.names import DeckName, card_name
from games.engine.cards import GATA, Card, rank_of
from games.engine.view import View
from games.language import Text
from games.narration.people import People, SeatWording, Words, listed

_OPENS = SeatWording(
    Text("Game {game} is dealt, and you open"), Text("Game {game} is dealt, and {name} opens")
)
_LEADS = SeatWording(Text("You lead the {card}"), Text("{name} leads the {card}"))
_CONTINUES = SeatWording(Text("You continue with the {card}"), Text("{name} continues with the {card}"))
_CUTS = SeatWording(Text("You cut with the {card}"), Text("{name} cuts with the {card}"))
_MATCHES = SeatWording(
    Text("You match the lead with the {card}"), Text("{name} matches the lead with the {card}")
)
_PLAYS = SeatWording(Text("You play the {card}"), Text("{name} plays the {card}"))
_SAYS_GATA = SeatWording(Text("You say gata"), Text("{name} says gata"))
_MOVER_TAKES_TRICK = SeatWording(Text("{move} and take the trick"), Text("{move} and takes the trick"))
_HOLDER_TAKES_TRICK = SeatWording(
    Text("{move}, and you take the trick"), Text("{move}, and {name} takes the trick")
)


def game_started(event: View, people: People, deck: DeckName) -> list[Text]:
    clauses = [people.of_seat(event["opener"], _OPENS).format(game=event["game"])]
    if event["removed"]:
        clauses.append(Text("the deck lacks {cards}").format(cards=_cards(event["removed"], deck)))
    if event["hand"]:
        clauses.append(Text("you hold {cards}").format(cards=_cards(event["hand"], deck)))
    return clauses


def move_made(
    event: View, people: People, deck: DeckName, trick_before: Sequence[Card], is_last: bool
) -> list[Text]:
    """Return the clauses that describe a move.

    `trick_before` holds the cards already on the table. `is_last` marks the last move of a game.
    """
    move = people.of_seat(event["seat"], _kind_of_move(event, trick_before, people.match["players"]))
    if event["move"] != GATA:
        move = move.format(card=card_name(event["move"], deck))
    trick = event["trick"]
    clauses = [_who_takes_trick(event, people).format(move=move) if trick else move]
    if is_last and people.match["rules"]["last_trick"]:
        clauses.append(Text("the last trick brings 1 extra point"))
    if event["by"] == "timeout":
        clauses.append(Text("time ran out, so the computer chose the move"))
    elif event["by"] == "bot" and people.is_person(event["seat"]):
        clauses.append(Text("the computer chose the move"))
    if drawn := [card for draw in (trick["draws"] if trick else ()) for card in draw["cards"] or ()]:
        clauses.append(Text("you draw {cards}").format(cards=_cards(drawn, deck)))
    return clauses


def _kind_of_move(event: View, trick_before: Sequence[Card], players: int) -> SeatWording:
    if event["move"] == GATA:
        return _SAYS_GATA
    if not trick_before:
        return _LEADS
    if len(trick_before) % players == 0:
        return _CONTINUES
    # After a move that ends a trick, `holder` refers to the next trick. It is the same seat, because the
    # holder of a trick opens the next one.
    if event["holder"] != event["seat"]:
        return _PLAYS
    return _MATCHES if rank_of(event["move"]) == rank_of(trick_before[0]) else _CUTS


def _who_takes_trick(event: View, people: People) -> Text:
    """Say who takes the trick, in a clause that continues `{move}`."""
    holder, points = event["trick"]["holder"], event["trick"]["points"]
    if not points:
        return people.of_seat(holder, _MOVER_TAKES_TRICK if holder == event["seat"] else _HOLDER_TAKES_TRICK)
    if holder == event["seat"]:
        wording = SeatWording(
            Text.plural("{move} and take {count} point", "{move} and take {count} points", points),
            Text.plural("{move} and takes {count} point", "{move} and takes {count} points", points),
        )
    else:
        wording = SeatWording(
            Text.plural("{move}, and you take {count} point", "{move}, and you take {count} points", points),
            Text.plural(
                "{move}, and {name} takes {count} point", "{move}, and {name} takes {count} points", points
            ),
        )
    return people.of_seat(holder, wording)


def _cards(cards: Sequence[Card], deck: DeckName) -> Words:
    in_a_list = Text.in_context("a card in a list", "the {card}")
    return listed([in_a_list.format(card=card_name(card, deck)) for card in cards])
