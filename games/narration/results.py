"""The clauses for the end of a game or a match. They explain what the score alone does not."""

from collections.abc import Sequence

from games.engine.view import View
from games.language import Text
from games.narration.people import People, SideWording, with_commas

_WINS_GAME = SideWording(
    Text("You win the game {score}"),
    Text("Your side wins the game {score}"),
    Text("{name} wins the game {score}"),
    Text("{names} win the game {score}"),
)
_WINS_MATCH = SideWording(
    Text("You win the match {how}"),
    Text("Your side wins the match {how}"),
    Text("{name} wins the match {how}"),
    Text("{names} win the match {how}"),
)
_SIDE = SideWording(
    Text.in_context("in a score", "you"),
    Text.in_context("in a score", "your side"),
    Text.untranslated("{name}"),
    Text.untranslated("{names}"),
)
_STAKES = {
    2: Text("taking all the points makes it a double game, worth 2 wins"),
    3: Text("taking every trick makes it a triple game, worth 3 wins"),
}
# These two are keyed by `end_reason`.
_WON_WITHOUT_PLAYING_ON = {
    "resigned": Text("by resignation"),
    "forfeit": Text("by forfeit"),
    "organiser": Text("by the organiser's decision"),
}
_ABANDONED = {
    "resigned": Text("The match is abandoned, because everyone has resigned or left"),
    "deserted": Text("The match is abandoned, because everyone has left"),
    "expired": Text("The match is abandoned, because nobody played for too long"),
    "operator": Text("The match is abandoned, because the server's operator ended it"),
    "forfeit": Text("The match is abandoned, because every side has forfeited"),
    "organiser": Text("The match is cancelled by its organiser"),
    "cancelled": Text("The host closes the table"),
}


def game_ended(event: View, people: People) -> list[Text]:
    points, winner = event["points"], event["winner"]
    if winner is None:
        first = Text("The game ends in a tie, {score}, so it is void and another is dealt")
    else:
        first = people.of_side(winner, _WINS_GAME)
    clauses = [first.format(score=_score(points, winner)), *_who_has_what(points, winner, people)]
    if people.match["rules"]["last_trick"]:
        clauses.append(Text("the score includes 1 point for the last trick"))
    if winner is not None and points.count(points[winner]) > 1:
        clauses.append(Text("of the tied sides, the last to take a trick wins"))
    if event["stake"] in _STAKES:
        clauses.append(_STAKES[event["stake"]])
    elif event["all_points"]:
        clauses.append(Text("that is all the points"))
    return clauses


def match_ended(event: View, people: People) -> list[Text]:
    reason, winner = people.match["end_reason"] or "", event["winner"]
    if winner is None:
        return [_ABANDONED[reason]]
    if (leaders := people.match["leading_sides"]) != [winner]:
        return [_among_those_who_stayed(leaders, people)]
    by_score = Text.in_context("how a match is won", "{score}").format(score=_score(event["wins"], winner))
    wins = people.of_side(winner, _WINS_MATCH)
    if reason != "won":
        return [wins.format(how=_WON_WITHOUT_PLAYING_ON[reason])]
    return [wins.format(how=by_score), *_who_has_what(event["wins"], winner, people)]


def _among_those_who_stayed(leaders: Sequence[int], people: People) -> Text:
    """Say how a match ends whose `winner` is out."""
    if not leaders:
        return Text("The match ends with no winner, because no side has stayed")
    if len(leaders) > 1:
        return Text("The match ends with no winner, because the best sides that stayed are level")
    return people.of_side(leaders[0], _WINS_MATCH).format(how=Text("as the best of those who stayed"))


def _score(counts: Sequence[int], winner: int | None) -> str:
    """Write a score with the winner's count first, and the others from the highest down."""
    return "–".join(str(counts[side]) for side in _ranked(counts, winner))


def _who_has_what(counts: Sequence[int], winner: int | None, people: People) -> list[Text]:
    """Name the side behind each number of a score. Between two sides there is no need to."""
    if len(counts) == 2:
        return []
    shares = [
        Text.untranslated("{side} {count}").format(side=people.of_side(side, _SIDE), count=str(counts[side]))
        for side in _ranked(counts, winner)
    ]
    return [with_commas(shares)]


def _ranked(counts: Sequence[int], winner: int | None) -> list[int]:
    return sorted(range(len(counts)), key=lambda side: (side != winner, -counts[side]))
