"""What the tutor says of a move is true of that move, for every legal move of every step."""

import re

import pytest

from games.engine.cards import GATA, POINT_RANKS
from games.engine.game import play
from games.tutorial import STEPS, attempt
from games.tutorial.staging import staged


def turns(number):
    """Each of the learner's turns, in every accepted line of play: the moves so far, the game, the task."""
    step = STEPS[number - 1]
    lines = [((), staged(step))]
    for task in step.tasks:
        yield from ((moves, position.game, task) for moves, position in lines)
        lines = [
            ((*moves, move), position.after([move, *task.replies.split()]))
            for moves, position in lines
            for move in position.game.legal_moves
            if move in task.right.split()
        ]


def rank(move):
    return move[:-1]


def takes_the_trick(game, move):
    lead = game.trick.cards[0]
    return rank(move) in {rank(lead), "7", *(["8"] if game.players == 3 else [])}


def lets_it_go(game, move):
    return not takes_the_trick(game, move)


def held_twice(game, move):
    return [rank(card) for card in game.hands[0]].count(rank(move)) > 1


# What a phrase asserts about the move that it answers.
CLAIMS = {
    "not the king": lambda game, move: rank(move) != "K",
    "may lead that too": lambda game, move: not game.trick.cards and rank(move) != "7",
    "same suit": lambda game, move: move[-1] == game.trick.cards[0][-1] and lets_it_go(game, move),
    "No card is higher": lambda game, move: rank(move) in "KA" and lets_it_go(game, move),
    "An ace does not": lambda game, move: rank(move) == "A" and lets_it_go(game, move),
    "That leaves|Then Bogdan|would take the point|his ace, and the point|the last points": (
        lambda game, move: lets_it_go(game, move) and rank(move) not in POINT_RANKS
    ),
    "hand Bogdan a point": lambda game, move: lets_it_go(game, move) and rank(move) in POINT_RANKS,
    "get your 10": lambda game, move: lets_it_go(game, move) and rank(move) == "10",
    "The 9 would": lambda game, move: lets_it_go(game, move) and rank(move) == "9",
    "no second card|you have the other": lambda game, move: not held_twice(game, move),
    "That king": lambda game, move: rank(move) == "K" and held_twice(game, move),
    "Gata would": lambda game, move: move == GATA,
    "hold on to your 7|spends a 7|no need to cut": lambda game, move: rank(move) == "7",
    "adds no point": lambda game, move: (
        rank(move) not in (*POINT_RANKS, "7") and play(game, move).trick.holder == 2
    ),
}


@pytest.mark.parametrize("number", range(1, len(STEPS) + 1))
def test_each_wrong_move_gets_an_explanation_that_is_true_of_it(number):
    for moves, game, task in turns(number):
        for move in set(game.legal_moves) - set(task.right.split()):
            feedback = attempt(number, [*moves, move], "en")["feedback"]
            claims = [holds for phrase, holds in CLAIMS.items() if re.search(phrase, feedback)]
            assert claims, f"nothing checks this: {feedback}"
            assert all(holds(game, move) for holds in claims), f"{move} after {moves}: {feedback}"


@pytest.mark.parametrize("number", range(1, len(STEPS) + 1))
def test_a_step_names_each_legal_move_once_and_no_other(number):
    for task in STEPS[number - 1].tasks:
        legal = {move for _, game, asked in turns(number) if asked is task for move in game.legal_moves}
        assert sorted(" ".join([task.right, *task.on_wrong]).split()) == sorted(legal)
