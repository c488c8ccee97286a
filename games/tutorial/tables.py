"""Steps 9 to 12: the end of a game, larger tables, and the match."""

from games.language import Text
from games.tutorial.script import Step, Task

LAST_CARDS = Step(
    title=Text("The last cards"),
    text=Text(
        "The stock is empty, so nobody draws any more: you play out what you hold. You are a point behind, "
        "and Bogdan has led an ace. Take it."
    ),
    hands=("10S KC KD 8D", "JH QH 10C 8H"),
    opener=1,
    opening="AS",
    stock="AC KS JS KH QD 10D 8S 7H QC 9S 8C 9H JD 7C 7D JC QS 10H 9D 7S AD AH AS 9C",
    tricks_played=13,
    tasks=(
        Task(
            right="7S AH",
            replies="AD",
            on_wrong={
                "9C": Text("The 9 would let the ace go. Play your own ace, or cut."),
            },
            on_right=Text("He continues with another ace. Take the trick back!"),
        ),
        Task(
            right="7S AH",
            replies="gata",
            on_wrong={
                "9C": Text("These are the last points of the game. You still have a card that takes them."),
            },
            on_right=Text("Three points! Now lead your last card."),
        ),
        Task(
            right="9C",
            replies="9D",
            on_wrong={},
            on_right=Text(
                "Bogdan takes it, and with no card left to continue, the trick ends by itself. You win the "
                "game 5–3."
            ),
        ),
    ),
)

EIGHTS = Step(
    title=Text("8s at 3, 5 and 6 players"),
    text=Text(
        "At 3, 5 or 6 players two 8s are taken out, so that the cards go round evenly. The other two cut "
        "just like 7s. Ana has cut Bogdan's ace: cut over her."
    ),
    hands=("8S 9H JD KC", "AH 9C QD KS", "7D 10S JH QC"),
    opener=1,
    opening="AH 7D",
    stock="QH 9D JS",
    removed="8H 8D",
    tasks=(
        Task(
            right="8S",
            replies="gata",
            on_wrong={
                "9H JD KC": Text("That leaves the ace to Ana. At this table your 8 cuts."),
            },
            on_right=Text(
                "Whoever cuts last holds the trick: an 8 cuts a 7, and a 7 cuts an 8. At 2 or 4 players, an "
                "8 is a plain card."
            ),
        ),
    ),
)

PARTNER = Step(
    title=Text("Playing with a partner"),
    text=Text(
        "At 4 or 6 players you and the player opposite are a side, and share your points. Your partner Ana "
        "holds this trick, and you play last. Make it worth something."
    ),
    hands=("7H 9D 10C QS", "KD 8H JC QH", "KS 9S AD 8C", "9C JD 8S QD"),
    opener=1,
    opening="KD KS 9C",
    stock="JH 9H AC KC",
    tasks=(
        Task(
            right="10C",
            replies="gata",
            on_wrong={
                "7H": Text(
                    "The trick is already your side's, so there is no need to cut. Add a point to it with "
                    "your 10."
                ),
                "9D QS": Text(
                    "The trick is your side's either way, but that card adds no point to it. Put your 10 "
                    "on it."
                ),
            },
            on_right=Text(
                "A point for your side, and you still have your 7. Feed your partner's tricks, and save "
                "your cuts for your opponents."
            ),
        ),
    ),
)

WINNING = Step(
    title=Text("Winning games and the match"),
    text=Text(
        "The most points win a game; a tie for the most makes it void. This match goes to two wins, and you "
        "have one. It is 3–3, and Bogdan has led a 10."
    ),
    hands=("QS JD 9H 7H", "AD AC 10H JS"),
    opener=1,
    opening="10S",
    stock="QD 7C KH 7S 10C KS QC 9S 8D KC AS KD JC 9C AH 8S 9D 7D 8H QH 10D JH 8C 10S",
    tricks_played=14,
    second_game=True,
    tasks=(
        Task(
            right="10D",
            replies="gata",
            on_wrong={
                "8C": Text(
                    "Bogdan would take the point, and you could no longer win the game. Play your 10."
                ),
            },
            on_right=Text(
                "Five of the eight points cannot be beaten, but a game is always played out. Lead your last "
                "card."
            ),
        ),
        Task(
            right="8C",
            replies="JH",
            on_wrong={},
            on_right=Text(
                "Your second game, and the match! Take all eight points one day, and the table hears “Toate "
                "punctele!”. You are ready to play."
            ),
        ),
    ),
)
