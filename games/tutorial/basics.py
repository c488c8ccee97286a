"""Steps 1 to 4: the cards, and who takes a trick."""

from games.language import Text
from games.tutorial.script import Step, Task

CARDS = Step(
    title=Text("The cards"),
    text=Text(
        "Șeptică is played with 32 cards: 7, 8, 9, 10, jack (J), queen (Q), king (K) and ace (A), in four "
        "suits. Everyone holds four. Find your king and play it."
    ).with_deck(
        german=Text(
            "Șeptică is played with 32 cards: 7, 8, 9, 10, Unter (U), Ober (O), king (K) and "
            "ace (A), in four suits. Everyone holds four. Find your king and play it."
        )
    ),
    hands=("9C JD QH KS", "8D 9H JS QC"),
    stock="10H 8C",
    tasks=(
        Task(
            right="KS",
            replies="8D",
            on_wrong={
                "9C JD QH": Text("That is not the king. Look for the card marked K."),
            },
            on_right=Text(
                "You played a card, and so did Bogdan. The cards on the table make a trick, and this one is "
                "yours."
            ),
        ),
    ),
)

LEADING = Step(
    title=Text("Leading"),
    text=Text(
        "Whoever opens a trick leads any card, and the others answer with any card. Suits never matter, and "
        "no card is higher than another. Try it: lead your 9."
    ),
    hands=("9H JC QD KS", "KH 8S JD QC"),
    stock="8D 10C",
    tasks=(
        Task(
            right="9H",
            replies="KH",
            on_wrong={
                "JC QD KS": Text("You may lead that too, but try the 9, to see what a small card can do."),
            },
            on_right=Text(
                "A king of the same suit does not beat your 9. Unless somebody takes it, a trick stays with "
                "its opener."
            ),
        ),
    ),
)

TAKING = Step(
    title=Text("Taking by rank"),
    text=Text(
        "The first card of a trick sets its rank. Whoever plays that rank last holds the trick. Bogdan has "
        "led a queen: take it from him."
    ).with_deck(
        german=Text(
            "The first card of a trick sets its rank. Whoever plays that rank last holds the "
            "trick. Bogdan has led an Ober: take it from him."
        )
    ),
    hands=("9D QS KD AC", "QD 8H JS 9C"),
    opener=1,
    opening="QD",
    stock="8C JH",
    tasks=(
        Task(
            right="QS",
            replies="gata",
            on_wrong={
                "9D": Text(
                    "The same suit does not help: suits never matter. Only another queen matches a queen."
                ).with_deck(
                    german=Text(
                        "The same suit does not help: suits never matter. Only another Ober matches an Ober."
                    )
                ),
                "KD AC": Text(
                    "No card is higher than another, so that does not beat her. Only another queen "
                    "matches a queen."
                ).with_deck(
                    german=Text(
                        "No card is higher than another, so that does not beat it. Only another Ober "
                        "matches an Ober."
                    )
                ),
            },
            on_right=Text(
                "Queen on queen! Bogdan gives up, saying “gata”, and you collect the cards."
            ).with_deck(
                german=Text("Ober on Ober! Bogdan gives up, saying “gata”, and you collect the cards.")
            ),
        ),
    ),
)

CUTTING = Step(
    title=Text("Cutting with a 7"),
    text=Text(
        "The 7 gives the game its name. It cuts: it takes a trick whatever was led. Bogdan has led a 10, "
        "and you have none. Take the trick anyway."
    ),
    hands=("7H 9C JS AC", "10C 8D QH KS"),
    opener=1,
    opening="10C",
    stock="KD 9S",
    tasks=(
        Task(
            right="7H",
            replies="gata",
            on_wrong={
                "9C JS": Text(
                    "That leaves the trick with Bogdan. With no 10 in your hand, only a 7 takes it."
                ),
                "AC": Text(
                    "An ace does not take a 10: Bogdan would keep both. With no 10 in your hand, only a 7 "
                    "takes it."
                ),
            },
            on_right=Text("Cut! There are only four 7s in the deck, so spend them wisely."),
        ),
    ),
)
