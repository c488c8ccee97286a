"""The clauses for what happens around the play: seats, absences, greetings and rematches."""

from games.engine.view import View
from games.language import Text
from games.narration.people import People, SeatWording, SideWording

_SITS = SeatWording(Text("You sit down at the table"), Text("{name} sits down at the table"))
_SEATED_ABSENT = SeatWording(
    Text("You are not here yet, so the computer takes your seat"),
    Text("{name} is not here yet, so the computer takes the seat"),
)
_STARTS = SeatWording(Text("You start the match"), Text("{name} starts the match"))
_WAITS_LONGER = SeatWording(Text("You ask to keep waiting"), Text("{name} asks to keep waiting"))
_INVITED = SeatWording(Text("A seat is kept for you"), Text("{name} gets an invitation to the table"))
_DECLINES = SeatWording(Text("You decline the invitation"), Text("{name} declines the invitation"))
_OFFERS_REMATCH = SeatWording(Text("You offer a rematch"), Text("{name} offers a rematch"))
_CLOCK_RESET = SeatWording(
    Text("The server was down, so you get a whole turn again"),
    Text("The server was down, so {name} gets a whole turn again"),
)
_FORFEITS = SideWording(
    Text("You forfeit the match"),
    Text("Your side forfeits the match"),
    Text("{name} forfeits the match"),
    Text("{names} forfeit the match"),
)
# These two are keyed by the event's `reason`.
_SEAT_LEFT = {
    "left": SeatWording(Text("You leave the table"), Text("{name} leaves the table")),
    "moved": SeatWording(Text("You get up to change seats"), Text("{name} gets up to change seats")),
    "kicked": SeatWording(
        Text("You must leave the table, as the host has decided"),
        Text("{name} must leave the table, as the host has decided"),
    ),
}
_CONTROL_CHANGED = {
    "timeout": SeatWording(
        Text("You are away, so the computer takes over your seat"),
        Text("{name} is away, so the computer takes over the seat"),
    ),
    "left": SeatWording(
        Text("You leave, and the computer takes over your seat"),
        Text("{name} leaves, and the computer takes over the seat"),
    ),
    "returned": SeatWording(Text("You are back at the table"), Text("{name} is back at the table")),
    "resigned": SeatWording(Text("You resign the match"), Text("{name} resigns the match")),
    "removed": SeatWording(
        Text("You can no longer play, so the computer takes over your seat"),
        Text("{name} can no longer play, so the computer takes over the seat"),
    ),
}
# A greeting ends its sentence, so these two bring their own closing punctuation.
_SAYS = SeatWording(Text("You say: “{greeting}”"), Text("{name} says: “{greeting}”"))
_GREETINGS = {
    "hello": Text("Hello!"),
    "good_luck": Text("Good luck!"),
    "well_played": Text("Well played!"),
    "thanks": Text("Thanks!"),
    "wow": Text("Wow!"),
    "oops": Text("Oops!"),
    "good_game": Text("Good game!"),
}


def clause(event: View, people: People) -> Text:
    seat, player = event.get("seat", 0), event.get("player")
    match event["type"]:
        case "seat_taken" if player:
            return people.of_player(player, _SEATED_ABSENT if event["bot"] else _SITS)
        case "seat_taken":
            return Text("{name}, a computer player, sits down at the table").format(name=event["bot"]["name"])
        case "seat_left" if player:
            return people.of_player(player, _SEAT_LEFT[event["reason"]])
        case "seat_left":
            return Text("The host removes a computer player from the table")
        case "invited":
            return people.of_player(event["player"], _INVITED)
        case "declined":
            return people.of_player(event["player"], _DECLINES)
        case "control_changed":
            return people.of_seat(seat, _CONTROL_CHANGED[event["reason"]])
        case "clock_reset":
            return people.of_seat(seat, _CLOCK_RESET)
        case "deadline_reset":
            return Text("The server was down, so those who are away get more time")
        case "waited_longer":
            return people.of_seat(seat, _WAITS_LONGER)
        case "host_started":
            return people.of_seat(seat, _STARTS)
        case "forfeited":
            return people.of_side(event["side"], _FORFEITS)
        case "played_out":
            return Text("Time is up, so the computer finishes the match for everyone")
        case "reaction":
            return people.of_seat(seat, _SAYS).format(greeting=_GREETINGS[event["reaction"]])
        case "rematch_offered":
            return people.of_seat(seat, _OFFERS_REMATCH)
    raise ValueError(f"An event of type {event['type']} has no wording.")
