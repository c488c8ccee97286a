"""Steps 5 to 8: points, and the opener's choices."""

from games.language import Text
from games.tutorial.script import Step, Task

POINTS = Step(
    title=Text("Points", "Punctele"),
    text=Text(
        "Every 10 and every ace is one point, eight in all. Other cards are worth nothing. You cannot take "
        "Bogdan's jack, so give him a card with no point in it.",
        "Fiecare zece și fiecare as face un punct, opt în total. Celelalte cărți nu valorează nimic. Nu "
        "poți lua valetul lui Bogdan, așa că dă-i o carte fără puncte.",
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
                    "That would hand Bogdan a point. Keep your 10s and aces for tricks that you win.",
                    "I-ai face cadou un punct. Păstrează zecarii și așii pentru mâinile pe care le iei tu.",
                ),
            },
            on_right=Text(
                "His trick is worth nothing. Now he leads an ace: take it!",
                "A luat o mână goală. Acum deschide cu un as: ia-l!",
            ),
        ),
        Task(
            right="AD",
            replies="gata",
            on_wrong={
                "9S QC KS": Text(
                    "Bogdan would keep his ace, and the point. Answer with your own ace.",
                    "Bogdan ar rămâne cu asul și cu punctul. Răspunde-i cu asul tău.",
                ),
                "10H": Text(
                    "Bogdan would keep his ace and get your 10 as well. Answer with your own ace.",
                    "Bogdan ar rămâne cu asul și ți-ar lua și zecarul. Răspunde-i cu asul tău.",
                ),
            },
            on_right=Text(
                "Two aces in one trick: two points for you.",
                "Doi ași într-o singură mână: două puncte pentru tine.",
            ),
        ),
    ),
)

CONTINUING = Step(
    title=Text("Continuing", "Continui mâna"),
    text=Text(
        "When an opponent takes the trick that you opened, you may fight on with the lead's rank or a 7. "
        "You have two kings: lead the king of hearts.",
        "Când un adversar îți ia mâna pe care ai deschis-o, poți continua cu aceeași valoare sau cu un "
        "șeptar. Ai doi popi: deschide cu cel de inimă roșie.",
    ),
    hands=("KH KS 9D JC", "7C 10D QH 8S"),
    stock="9H JD AC QS",
    tasks=(
        Task(
            right="KH",
            replies="7C",
            on_wrong={
                "9D JC": Text(
                    "You have no second card of that rank to continue with. Lead the king of hearts.",
                    "Nu mai ai o carte la fel cu care să continui. Deschide cu popa de inimă roșie.",
                ),
                "KS": Text(
                    "That king would do as well, but this time lead the king of hearts and keep the other "
                    "in reserve.",
                    "Ar merge și acest popă, dar acum deschide cu cel de inimă roșie și ține-l pe "
                    "celălalt de rezervă.",
                ),
            },
            on_right=Text(
                "Bogdan cuts and holds the trick. You opened it, so you decide: continue with your other "
                "king.",
                "Bogdan a tăiat și mâna e la el. Tu ai deschis, deci tu hotărăști: continuă cu celălalt "
                "popă.",
            ),
        ),
        Task(
            right="KS",
            replies="10D",
            on_wrong={
                "gata": Text(
                    "Gata would give Bogdan the trick. You still have a king: play it.",
                    "Dacă spui „gata”, îi lași mâna lui Bogdan. Mai ai un popă: joacă-l.",
                ),
            },
            on_right=Text(
                "Bogdan had to play again, with neither a king nor a 7. You collect four cards and a point.",
                "Bogdan a trebuit să mai pună o carte și nu avea nici popă, nici șeptar. Strângi patru "
                "cărți și un punct.",
            ),
        ),
    ),
)

SAYING_GATA = Step(
    title=Text("Saying gata", "Spui „gata”"),
    text=Text(
        "You never have to continue. Saying “gata” (“done”) ends the trick and leaves it to whoever holds "
        "it. Lead your 9.",
        "Nu ești obligat să continui. Când spui „gata”, mâna se încheie și o ia cel la care se află. "
        "Deschide cu nouarul.",
    ),
    hands=("7D 9H JS QC", "9C AS KD 8H"),
    stock="JD KC 8S QH",
    tasks=(
        Task(
            right="9H",
            replies="9C",
            on_wrong={
                "7D": Text(
                    "Lead the 9 this time, and hold on to your 7.",
                    "De data asta deschide cu nouarul și păstrează șeptarul.",
                ),
                "JS QC": Text(
                    "You may lead that too, but lead the 9 this time, to see when to say gata.",
                    "Poți deschide și așa, dar acum pune nouarul, ca să vezi când spui „gata”.",
                ),
            },
            on_right=Text(
                "Bogdan takes it. You could cut, but there is no point on the table. Say gata.",
                "Bogdan ți-a luat mâna. Ai putea tăia, dar pe masă nu e niciun punct. Spune „gata”.",
            ),
        ),
        Task(
            right="gata",
            replies="AS",
            on_wrong={
                "7D": Text(
                    "That spends a 7 on an empty trick. Say gata and keep it.",
                    "Ai strica un șeptar pe o mână goală. Spune „gata” și păstrează-l.",
                ),
            },
            on_right=Text(
                "You lost nothing. Now Bogdan leads an ace, and this is what you kept the 7 for.",
                "N-ai pierdut nimic. Acum Bogdan deschide cu un as: pentru asta ai păstrat șeptarul.",
            ),
        ),
        Task(
            right="7D",
            replies="gata",
            on_wrong={
                "JS QC KC": Text(
                    "That leaves the ace, and its point, with Bogdan. Cut it with your 7.",
                    "Așa îi lași lui Bogdan asul, care face un punct. Taie-l cu șeptarul.",
                ),
            },
            on_right=Text(
                "Your patience earned a point, and now it is Bogdan who says gata.",
                "Răbdarea ți-a adus un punct, iar acum Bogdan e cel care spune „gata”.",
            ),
        ),
    ),
)

DRAWING = Step(
    title=Text("Drawing and opening again", "Tragi și deschizi din nou"),
    text=Text(
        "After each trick everyone draws from the stock, back up to four cards. Whoever took the trick "
        "draws first and opens the next. Take Bogdan's jack.",
        "După fiecare mână, toți trag din pachet până au iar patru cărți. Cine a luat mâna trage primul și "
        "o deschide pe următoarea. Ia valetul lui Bogdan.",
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
                "8H QS": Text(
                    "Then Bogdan would draw first and open again. Play your jack.",
                    "Așa, Bogdan ar trage primul și ar deschide din nou. Joacă valetul.",
                ),
                "AD": Text(
                    "That would hand Bogdan a point, and he would open again. Play your jack.",
                    "I-ai face cadou un punct și tot el ar deschide. Joacă valetul.",
                ),
            },
            on_right=Text(
                "You drew a second ace, and you open. A pair is a strong lead, as you can continue with it: "
                "lead an ace.",
                "Ai tras încă un as și deschizi tu. Cu o pereche poți continua la nevoie, așa că deschide "
                "cu un as.",
            ),
        ),
        Task(
            right="AH AD",
            replies="9S",
            on_wrong={
                "8H QS": Text(
                    "Lead an ace: if Bogdan takes it, you have the other to continue with.",
                    "Deschide cu un as: dacă Bogdan ți-l ia, îl ai pe celălalt ca să continui.",
                ),
            },
            on_right=Text(
                "A point for you, and you open yet again. The opener always has the last word.",
                "Un punct pentru tine și deschizi din nou. Cine deschide are mereu ultimul cuvânt.",
            ),
        ),
    ),
)
