"""The seats of one match: changing, freeing and filling them, and who is at them."""

from typing import Annotated, TypedDict

from rest_framework.request import Request

from games import expert_status
from games.engine import refusals
from games.engine.shapes.match import MatchView, SeatView
from games.errors import RatedTable
from games.http.input.fields import Number
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.http.spec import examples
from games.http.tickets import TicketQuery
from games.live import presence
from games.matches import selectors
from games.matches.forms import MOST_SEATS, StartMatch, read_bot
from games.matches.routes.base import MatchResource, Watching, a_match
from games.matches.services import clocks, matchmaking, seating


class OneSeat(Form):
    """A seat at the table."""

    seat = Number(0, MOST_SEATS - 1)


class PresenceView(TypedDict):
    """Who is there now."""

    online: Annotated[list[bool], "By seat. A computer's seat is online, and a free or kept one is not."]
    expert_warming_up: Annotated[
        bool,
        "The expert is on turn, and the server is still preparing it. That takes up to a minute after a "
        "first start, and the expert then moves by itself.",
    ]
    seq: Annotated[int, "The Match's `seq` when this was read."]
    seats: Annotated[list[SeatView], "As in the Match. A new name or avatar has no event, and shows here."]


_PRESENCE = PresenceView(
    online=[True, True], expert_warming_up=False, seq=examples.match()["seq"], seats=examples.match()["seats"]
)


class Start(MatchResource):
    @operation(
        "start_match",
        "Start with computers in the free seats",
        tag="matches",
        body=(StartMatch, {"level": "medium"}),
        answers={200: a_match(examples.match(0))},
        errors=[refusals.NotSeated(), refusals.NotHost(), refusals.MatchNotWaiting(), refusals.CheckingIn()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """At a hosted table only the host may call this. Elsewhere any seated player may. Seats reserved
        for invited players also go to computers. A table with `auto_start: false` starts only by this call.
        If the match has already started, nothing changes."""
        return self.match(seating.start(self.player, id, read_bot(self.body)))


class WaitLonger(MatchResource):
    @operation(
        "wait_longer",
        "Keep waiting for people",
        tag="matches",
        answers={200: a_match(examples.waiting_match())},
        errors=[refusals.NotSeated(), refusals.MatchHasStarted(), refusals.CheckingIn()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """At a waiting quick table, moves `starts_at` to 60 s from now, once every person there has called
        this. At any other waiting table it changes nothing. It is safe to send again."""
        return self.match(matchmaking.wait_longer(self.player, id))


class Cancel(MatchResource):
    @operation(
        "cancel_match",
        "Close a waiting table",
        tag="matches",
        answers={200: a_match(examples.cancelled_match())},
        errors=[refusals.NotSeated(), refusals.NotHost(), refusals.MatchHasStarted(), refusals.CheckingIn()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Only the host may call this, and only before the match starts. The match is abandoned with
        `end_reason: cancelled`, and its invitations are withdrawn. It is safe to send again."""
        return self.match(seating.cancel(self.player, id))


class Leave(MatchResource):
    @operation(
        "leave_match",
        "Leave",
        tag="matches",
        answers={200: a_match(examples.waiting_match(None))},
        errors=[refusals.NotSeated()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Before the match starts, this frees your seat. During play, the computer takes your seat until you
        join again. If you have made a move and another person continues playing, you lose unless you return
        before the end. With `absence: forfeit` you have 60 s to return. When the last person leaves, the
        match is abandoned, except in a tournament. `you.outcome_if_left` says beforehand what leaving counts
        as. During a check-in, your seat becomes an invitation again."""
        return self.match(seating.leave(self.player, id))


class ChangeSeat(MatchResource):
    @operation(
        "change_seat",
        "Move to a free seat",
        tag="matches",
        body=(OneSeat, {"seat": 1}),
        answers={200: a_match(examples.waiting_match())},
        errors=[
            refusals.NotSeated(),
            refusals.SeatTaken(1),
            refusals.MatchHasStarted(),
            RatedTable(),
            refusals.CheckingIn(),
        ],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """You can do this only before the match starts. Naming your own seat changes nothing."""
        return self.match(seating.change_seat(self.player, id, self.body["seat"]))


class Kick(MatchResource):
    @operation(
        "kick_player",
        "Free somebody's seat",
        tag="matches",
        body=(OneSeat, {"seat": 1}),
        answers={200: a_match(examples.waiting_match())},
        errors=[refusals.NotSeated(), refusals.NotHost(), refusals.MatchHasStarted(), refusals.CheckingIn()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """The host can remove a person, an invitation or a computer before the match starts. A removed player
        cannot join again. Before you retry, check that nobody else has taken the seat."""
        return self.match(seating.kick(self.player, id, self.body["seat"]))


class Decline(MatchResource):
    @operation(
        "decline_invitation",
        "Say no to an invitation",
        tag="matches",
        answers={200: a_match(examples.waiting_match(None))},
        errors=[refusals.NotInvited()],
    )
    def post(self, request: Request, id: str) -> MatchView:
        """Frees the seat that is kept for you. You cannot `join` this match afterwards, though you can
        still accept a rematch by calling `rematch`. During a check-in it only takes the invitation out of
        your inbox, and you can still join."""
        return self.match(seating.decline(self.player, id))


class Presence(Watching):
    @operation(
        "get_presence",
        "Who is online",
        tag="following",
        query=TicketQuery,
        answers={200: Answer("By seat.", _PRESENCE)},
    )
    def get(self, request: Request, id: str) -> PresenceView:
        """A person is online while they follow the match, and for 20 s after that or after their last request
        about it. No event announces a change, so ask every few seconds."""
        current = selectors.readable(id, self.reader)
        state = current.state
        if self.viewer:
            presence.seen(id, self.viewer)
        warming_up = clocks.expert_is_on_turn(state) and expert_status.warming_up_anywhere()
        return {
            "online": presence.by_seat(state),
            "expert_warming_up": warming_up,
            "seq": state.seq,
            "seats": current.match_for(None)["seats"],
        }
