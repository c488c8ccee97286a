"""Which sides are still in a match, and who is at the table for them."""

from games.engine.match import MatchState, Seat


def people_of(state: MatchState, side: int) -> list[Seat]:
    """Return the side's seats that belong to a person, whether that person is seated or invited."""
    return [seat for seat in state.seats[side :: len(state.wins)] if seat.player or seat.invited]


def is_out(state: MatchState, side: int) -> bool:
    """Return whether the side has forfeited, or has people and none of them can play again."""
    people = people_of(state, side)
    return side in state.forfeited or (bool(people) and all(seat.given_up for seat in people))


def sides_in(state: MatchState) -> list[int]:
    """Return the sides that are not out."""
    return [side for side in range(len(state.wins)) if not is_out(state, side)]


def is_absent(state: MatchState, side: int) -> bool:
    """Return whether the side has people and none of them is present. A side of computers is never absent."""
    people = people_of(state, side)
    return bool(people) and not any(seat.present for seat in people)


def absent_sides(state: MatchState) -> list[int]:
    """Return the sides that are absent and could still come."""
    return [side for side in sides_in(state) if is_absent(state, side)]
