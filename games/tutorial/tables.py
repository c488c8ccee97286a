"""Steps 9 to 12: the end of a game, larger tables, and the match."""

from games.language import Text
from games.tutorial.script import Step, Task

LAST_CARDS = Step(
    title=Text("The last cards", "Ultimele cărți"),
    text=Text(
        "The stock is empty, so nobody draws any more: you play out what you hold. You are a point behind, "
        "and Bogdan has led an ace. Take it.",
        "Pachetul s-a terminat și nu mai trage nimeni: joci cu ce ți-a rămas. Ești cu un punct în urmă, iar "
        "Bogdan a deschis cu un as. Ia-l.",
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
                "9C": Text(
                    "The 9 would let the ace go. Play your own ace, or cut.",
                    "Cu nouarul îi lași asul. Pune asul tău sau taie.",
                ),
            },
            on_right=Text(
                "He continues with another ace. Take the trick back!",
                "Continuă cu încă un as. Ia mâna înapoi!",
            ),
        ),
        Task(
            right="7S AH",
            replies="gata",
            on_wrong={
                "9C": Text(
                    "These are the last points of the game. You still have a card that takes them.",
                    "Acestea sunt ultimele puncte din joc. Mai ai o carte cu care le poți lua.",
                ),
            },
            on_right=Text(
                "Three points! Now lead your last card.", "Trei puncte! Acum deschide cu ultima carte."
            ),
        ),
        Task(
            right="9C",
            replies="9D",
            on_wrong={},
            on_right=Text(
                "Bogdan takes it, and with no card left to continue, the trick ends by itself. You win the "
                "game 5–3.",
                "Bogdan o ia, iar cum nu mai ai cărți, mâna se încheie de la sine. Câștigi jocul cu 5–3.",
            ),
        ),
    ),
)

EIGHTS = Step(
    title=Text("8s at 3, 5 and 6 players", "Optarii la 3, 5 și 6 jucători"),
    text=Text(
        "At 3, 5 or 6 players two 8s are taken out, so that the cards go round evenly. The other two cut "
        "just like 7s. Ana has cut Bogdan's ace: cut over her.",
        "La 3, 5 și 6 jucători se scot doi optari, ca să se împartă cărțile egal. Ceilalți doi taie la fel "
        "ca șeptarii. Ana a tăiat asul lui Bogdan: taie și tu.",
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
                "9H JD KC": Text(
                    "That leaves the ace to Ana. At this table your 8 cuts.",
                    "Așa îi lași asul Anei. La masa aceasta, optarul tău taie.",
                ),
            },
            on_right=Text(
                "Whoever cuts last holds the trick: an 8 cuts a 7, and a 7 cuts an 8. At 2 or 4 players, an "
                "8 is a plain card.",
                "Mâna e la cel care taie ultimul: optarul taie șeptarul, și invers. La 2 și 4 jucători, "
                "optarul e o carte obișnuită.",
            ),
        ),
    ),
)

PARTNER = Step(
    title=Text("Playing with a partner", "Joci cu un partener"),
    text=Text(
        "At 4 or 6 players you and the player opposite are a side, and share your points. Your partner Ana "
        "holds this trick, and you play last. Make it worth something.",
        "La 4 și 6 jucători faci echipă cu cel din fața ta și adunați punctele împreună. Mâna e la Ana, "
        "partenera ta, iar tu joci ultimul. Pune-i un punct în ea.",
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
                    "your 10.",
                    "Mâna e deja a echipei tale, deci nu e nevoie să tai. Adaugă-i un punct: pune zecarul.",
                ),
                "9D QS": Text(
                    "The trick is your side's either way, but that card adds no point to it. Put your 10 "
                    "on it.",
                    "Mâna rămâne oricum la voi, dar cartea asta nu vă aduce niciun punct. Pune zecarul.",
                ),
            },
            on_right=Text(
                "A point for your side, and you still have your 7. Feed your partner's tricks, and save "
                "your cuts for your opponents.",
                "Un punct pentru echipă, iar șeptarul ți-a rămas. Dă-i puncte partenerului și taie-i doar "
                "pe adversari.",
            ),
        ),
    ),
)

WINNING = Step(
    title=Text("Winning games and the match", "Câștigi jocul și meciul"),
    text=Text(
        "The most points win a game; a tie for the most makes it void. This match goes to two wins, and you "
        "have one. It is 3–3, and Bogdan has led a 10.",
        "Jocul îl câștigă cine are cele mai multe puncte; la egalitate, se anulează. Meciul acesta e „2 din "
        "3”, iar tu ai deja un joc. E 3–3 și Bogdan a pus un zece.",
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
                    "Bogdan would take the point, and you could no longer win the game. Play your 10.",
                    "Bogdan ar lua punctul și n-ai mai putea câștiga jocul. Pune zecarul.",
                ),
            },
            on_right=Text(
                "Five of the eight points cannot be beaten, but a game is always played out. Lead your last "
                "card.",
                "Cu cinci puncte din opt nu te mai ajunge nimeni, dar jocul se duce până la capăt. Pune "
                "ultima carte.",
            ),
        ),
        Task(
            right="8C",
            replies="JH",
            on_wrong={},
            on_right=Text(
                "Your second game, and the match! Take all eight points one day, and the table hears “Toate "
                "punctele!”. You are ready to play.",
                "Al doilea joc, deci și meciul! Când vei lua toate cele opt puncte, se va striga „Toate "
                "punctele!”. Acum știi să joci.",
            ),
        ),
    ),
)
