"""Playing a learner's moves through a step."""

from collections.abc import Sequence

from games.cards.names import DEFAULT_DECK, DeckName
from games.engine import refusals
from games.engine.cards import Move
from games.engine.game import Game, play
from games.engine.view import event_view, view
from games.language import Language, Text
from games.narration.narrator import Narrator
from games.tutorial.script import Task
from games.tutorial.shapes import TutorialProgressView
from games.tutorial.staging import PLAYERS, staged
from games.tutorial.steps import STEPS

LEARNER = 0
YOU = Text("You")
OTHERS = ("Bogdan", "Ana", "Radu")

ILLEGAL: dict[type[refusals.IllegalMove], Text] = {
    refusals.CardNotHeld: Text("You do not hold that card."),
    refusals.NothingToDecide: Text(
        "Only the opener says gata, and only when an opponent holds the trick. Now you must play a card."
    ),
    refusals.CannotContinue: Text(
        "A trick can be continued only with a card of the lead's rank, or with one that cuts."
    ),
}


def attempt(
    number: int, moves: Sequence[str], language: Language, deck: DeckName = DEFAULT_DECK
) -> TutorialProgressView:
    """Play `moves` in step `number` (from 1). A wrong move is skipped. `feedback` is about the last move."""
    if not 1 <= number <= len(STEPS):
        raise IndexError(f"The tutorial has no step {number}.")
    step = STEPS[number - 1]
    position = staged(step)
    accepted: list[Move] = []
    feedback = None
    for move in moves:
        if len(accepted) == len(step.tasks):
            break
        task = step.tasks[len(accepted)]
        feedback = _objection(position.game, task, move)
        if feedback is None:
            position = position.after([move, *task.replies.split()])
            accepted.append(move)
            feedback = task.on_right
    names = dict(zip(PLAYERS, (YOU.into(language), *OTHERS), strict=True))
    match = view(position.state, LEARNER, names)
    events = [event_view(entry, len(step.hands), LEARNER, names) for entry in position.log]
    Narrator(language, deck).narrate(events, match, PLAYERS[LEARNER])
    return {
        "title": step.title.into(language),
        "text": step.text.into(language, deck),
        "feedback": feedback.into(language, deck) if feedback else None,
        "done": len(accepted) == len(step.tasks),
        "moves": accepted,
        "match": match,
        "events": events,
    }


def _objection(game: Game, task: Task, move: Move) -> Text | None:
    """Return what is wrong with the learner's move, or None if it is a right one."""
    try:
        play(game, move)
    except refusals.IllegalMove as refusal:
        return ILLEGAL[type(refusal)]
    return None if move in task.right.split() else task.objection_to(move)
