"""Steps 5 to 8: points, and the opener's choices."""

from games.cards.names import suit_name
from games.language import Text
from games.tutorial.script import Step, Task

HEARTS = suit_name("H", "french").with_deck(german=suit_name("H", "german"))

POINTS = Step(
    title=Text("Points"),
    text=Text(
        "Every 10 and every ace is one point, eight in all. Other cards are worth nothing. You cannot take "
        "Bogdan's jack, so give him a card with no point in it."
    ).with_deck(
        german=Text(
            "Every 10 and every ace is one point, eight in all. Other cards are worth "
            "nothing. You cannot take Bogdan's Unter, so give him a card with no point in it."
        )
    ),
    hands=("9S 10H QC AD", "JH AH 8C KD"),
    opener=1,
    opening="JH",
    stock="9D KS 8H JC",
    tasks=(
        Task(
            right="9S QC",
            replies="AH",
            on_wrong={
                "10H AD": Text(
                    "That would hand Bogdan a point. Keep your 10s and aces for tricks that you win."
                ),
            },
            on_right=Text("His trick is worth nothing. Now he leads an ace: take it!"),
        ),
        Task(
            right="AD",
            replies="gata",
            on_wrong={
                "9S QC KS": Text("Bogdan would keep his ace, and the point. Answer with your own ace."),
                "10H": Text("Bogdan would keep his ace and get your 10 as well. Answer with your own ace."),
            },
            on_right=Text("Two aces in one trick: two points for you."),
        ),
    ),
)

CONTINUING = Step(
    title=Text.in_context("a step of the tutorial", "Continuing"),
    text=Text(
        "When an opponent takes the trick that you opened, you may fight on with the "
        "lead's rank or a 7. You have two kings: lead the king of {suit}."
    ).format(suit=HEARTS),
    hands=("KH KS 9D JC", "7C 10D QH 8S"),
    stock="9H JD AC QS",
    tasks=(
        Task(
            right="KH",
            replies="7C",
            on_wrong={
                "9D JC": Text(
                    "You have no second card of that rank to continue with. Lead the king of {suit}."
                ).format(suit=HEARTS),
                "KS": Text(
                    "That king would do as well, but this time lead the king of {suit} and keep the "
                    "other in reserve."
                ).format(suit=HEARTS),
            },
            on_right=Text(
                "Bogdan cuts and holds the trick. You opened it, so you decide: continue with your other "
                "king."
            ),
        ),
        Task(
            right="KS",
            replies="10D",
            on_wrong={
                "gata": Text("Gata would give Bogdan the trick. You still have a king: play it."),
            },
            on_right=Text(
                "Bogdan had to play again, with neither a king nor a 7. You collect four cards and a point."
            ),
        ),
    ),
)

SAYING_GATA = Step(
    title=Text("Saying gata"),
    text=Text(
        "You never have to continue. Saying “gata” (“done”) ends the trick and leaves it to whoever holds "
        "it. Lead your 9."
    ),
    hands=("7D 9H JS QC", "9C AS KD 8H"),
    stock="JD KC 8S QH",
    tasks=(
        Task(
            right="9H",
            replies="9C",
            on_wrong={
                "7D": Text("Lead the 9 this time, and hold on to your 7."),
                "JS QC": Text("You may lead that too, but lead the 9 this time, to see when to say gata."),
            },
            on_right=Text("Bogdan takes it. You could cut, but there is no point on the table. Say gata."),
        ),
        Task(
            right="gata",
            replies="AS",
            on_wrong={
                "7D": Text("That spends a 7 on an empty trick. Say gata and keep it."),
            },
            on_right=Text("You lost nothing. Now Bogdan leads an ace, and this is what you kept the 7 for."),
        ),
        Task(
            right="7D",
            replies="gata",
            on_wrong={
                "JS QC KC": Text("That leaves the ace, and its point, with Bogdan. Cut it with your 7."),
            },
            on_right=Text("Your patience earned a point, and now it is Bogdan who says gata."),
        ),
    ),
)

DRAWING = Step(
    title=Text("Drawing and opening again"),
    text=Text(
        "After each trick everyone draws from the stock, back up to four cards. Whoever took the trick "
        "draws first and opens the next. Take Bogdan's jack."
    ).with_deck(
        german=Text(
            "After each trick everyone draws from the stock, back up to four cards. Whoever "
            "took the trick draws first and opens the next. Take Bogdan's Unter."
        )
    ),
    hands=("8H JC QS AD", "JD 9S KH 8C"),
    opener=1,
    opening="JD",
    stock="AH QD KC 9D",
    tasks=(
        Task(
            right="JC",
            replies="gata",
            on_wrong={
                "8H QS": Text("Then Bogdan would draw first and open again. Play your jack.").with_deck(
                    german=Text("Then Bogdan would draw first and open again. Play your Unter.")
                ),
                "AD": Text(
                    "That would hand Bogdan a point, and he would open again. Play your jack."
                ).with_deck(
                    german=Text("That would hand Bogdan a point, and he would open again. Play your Unter.")
                ),
            },
            on_right=Text(
                "You drew a second ace, and you open. A pair is a strong lead, as you can continue with it: "
                "lead an ace."
            ),
        ),
        Task(
            right="AH AD",
            replies="9S",
            on_wrong={
                "8H QS": Text("Lead an ace: if Bogdan takes it, you have the other to continue with."),
            },
            on_right=Text("A point for you, and you open yet again. The opener always has the last word."),
        ),
    ),
)
