"""Steps 1 to 4: the cards, and who takes a trick."""

from games.language import Text
from games.tutorial.script import Step, Task

CARDS = Step(
    title=Text("The cards", "Cărțile"),
    text=Text(
        "Șeptică is played with 32 cards: 7, 8, 9, 10, jack (J), queen (Q), king (K) and ace (A), in four "
        "suits. Everyone holds four. Find your king and play it.",
        "Șeptica se joacă cu 32 de cărți: 7, 8, 9, 10, valet (J), damă (Q), popă (K) și as (A), în patru "
        "culori. Fiecare are câte patru. Găsește popa și joacă-l.",
    ),
    hands=("9C JD QH KS", "8D 9H JS QC"),
    stock="10H 8C",
    tasks=(
        Task(
            right="KS",
            replies="8D",
            on_wrong={
                "9C JD QH": Text(
                    "That is not the king. Look for the card marked K.",
                    "Acela nu e popa. Caută cartea cu litera K.",
                ),
            },
            on_right=Text(
                "You played a card, and so did Bogdan. The cards on the table make a trick, and this one is "
                "yours.",
                "Ai pus o carte, apoi a pus și Bogdan una. Cărțile de pe masă fac o mână, iar pe aceasta ai "
                "luat-o tu.",
            ),
        ),
    ),
)

LEADING = Step(
    title=Text("Leading", "Deschiderea"),
    text=Text(
        "Whoever opens a trick leads any card, and the others answer with any card. Suits never matter, and "
        "no card is higher than another. Try it: lead your 9.",
        "Cine deschide pune orice carte, iar ceilalți răspund cu ce vor. Culoarea nu contează și nicio "
        "carte nu e mai mare decât alta. Încearcă: deschide cu nouarul.",
    ),
    hands=("9H JC QD KS", "KH 8S JD QC"),
    stock="8D 10C",
    tasks=(
        Task(
            right="9H",
            replies="KH",
            on_wrong={
                "JC QD KS": Text(
                    "You may lead that too, but try the 9, to see what a small card can do.",
                    "Poți deschide și așa, dar încearcă nouarul, ca să vezi ce poate o carte mică.",
                ),
            },
            on_right=Text(
                "A king of the same suit does not beat your 9. Unless somebody takes it, a trick stays with "
                "its opener.",
                "Nici popa de aceeași culoare nu-ți bate nouarul. Dacă n-o ia nimeni, mâna rămâne a celui "
                "care a deschis.",
            ),
        ),
    ),
)

TAKING = Step(
    title=Text("Taking by rank", "Iei mâna cu o carte la fel"),
    text=Text(
        "The first card of a trick sets its rank. Whoever plays that rank last holds the trick. Bogdan has "
        "led a queen: take it from him.",
        "Prima carte dă valoarea mâinii. Mâna e la cel care a pus ultimul o carte de aceeași valoare. "
        "Bogdan a deschis cu o damă: ia-i mâna.",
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
                    "The same suit does not help: suits never matter. Only another queen matches a queen.",
                    "Nu te ajută că e tot de romb: culoarea nu contează. La damă răspunzi tot cu damă.",
                ),
                "KD AC": Text(
                    "No card is higher than another, so that does not beat her. Only another queen "
                    "matches a queen.",
                    "Nicio carte nu e mai mare decât alta, deci așa nu o iei. La damă răspunzi tot cu damă.",
                ),
            },
            on_right=Text(
                "Queen on queen! Bogdan gives up, saying “gata”, and you collect the cards.",
                "Damă la damă! Bogdan renunță, spune „gata”, iar tu strângi cărțile.",
            ),
        ),
    ),
)

CUTTING = Step(
    title=Text("Cutting with a 7", "Tai cu șeptarul"),
    text=Text(
        "The 7 gives the game its name. It cuts: it takes a trick whatever was led. Bogdan has led a 10, "
        "and you have none. Take the trick anyway.",
        "Șeptarul dă numele jocului. El taie: ia mâna, cu orice s-ar fi deschis. Bogdan a pus un zece, iar "
        "tu nu ai niciunul. Ia totuși mâna.",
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
                    "That leaves the trick with Bogdan. With no 10 in your hand, only a 7 takes it.",
                    "Așa, mâna rămâne la Bogdan. Dacă nu ai zece, o poți lua doar cu un șeptar.",
                ),
                "AC": Text(
                    "An ace does not take a 10: Bogdan would keep both. With no 10 in your hand, only a 7 "
                    "takes it.",
                    "Asul nu ia zecarul: Bogdan ar rămâne cu amândouă. Dacă nu ai zece, iei mâna doar cu "
                    "un șeptar.",
                ),
            },
            on_right=Text(
                "Cut! There are only four 7s in the deck, so spend them wisely.",
                "Ai tăiat! În tot pachetul sunt doar patru șeptari, așa că nu-i irosi.",
            ),
        ),
    ),
)
