"""Each reason for a move: said to the player, then said of the expert, each in English and Romanian."""

from games.language import Text


def _said(to_you: str, to_you_ro: str, of_the_expert: str, of_the_expert_ro: str) -> tuple[Text, Text]:
    return Text(to_you, to_you_ro), Text(of_the_expert, of_the_expert_ro)


WORDING = {
    "collect points": _said(
        "Ends the trick, and your side takes {points}.",
        "Închei mâna, iar tabăra ta ia {points}.",
        "The expert ends the trick, and takes {points} for the side.",
        "Expertul încheie mâna și ia {points} pentru tabăra lui.",
    ),
    "collect": _said(
        "Ends a trick that your side holds, and keeps your cards.",
        "Închei o mână care e a taberei tale și îți păstrezi cărțile.",
        "The expert ends a trick that its side holds, and keeps its cards.",
        "Expertul încheie o mână care e a taberei lui și își păstrează cărțile.",
    ),
    "cannot continue": _said(
        "You have no card that can continue.",
        "Nu ai nicio carte cu care să continui.",
        "The expert has no card that can continue.",
        "Expertul nu are nicio carte cu care să continue.",
    ),
    "give up points": _said(
        "Gives up {points}, but keeps your cards for later.",
        "Cedezi {points}, dar îți păstrezi cărțile pentru mai târziu.",
        "The expert gives up {points}, to keep its cards for later.",
        "Expertul cedează {points}, ca să-și păstreze cărțile pentru mai târziu.",
    ),
    "give up": _said(
        "Lets a trick without points go, and keeps your cards.",
        "Cedezi o mână fără puncte și îți păstrezi cărțile.",
        "The expert lets a trick without points go, and keeps its cards.",
        "Expertul cedează o mână fără puncte și își păstrează cărțile.",
    ),
    "sure lead": _said(
        "Nobody else has a card that can take this lead.",
        "Nimeni altcineva nu are cu ce să ia această carte.",
        "The expert leads a card that nobody else can take.",
        "Expertul deschide cu o carte pe care n-o poate lua nimeni.",
    ),
    "lead a cutter": _said(
        "Spends a cutter on the lead; only another cutter can take it.",
        "Deschizi cu o carte care taie; o pierzi doar dacă taie și altcineva.",
        "The expert leads a cutter, which only another cutter can take.",
        "Expertul deschide cu o carte care taie; o pierde doar dacă taie și altcineva.",
    ),
    "lead a point once": _said(
        "Leads a point, which is lost if an opponent cuts last.",
        "Deschizi cu un punct, pe care îl pierzi dacă un adversar taie ultimul.",
        "The expert leads a point, though an opponent may cut it.",
        "Expertul deschide cu un punct, deși un adversar îl poate tăia.",
    ),
    "lead a backed point": _said(
        "Leads a point, and you can continue if it is cut.",
        "Deschizi cu un punct și ai cu ce să continui dacă e tăiat.",
        "The expert leads a point, and can continue if it is cut.",
        "Expertul deschide cu un punct și are cu ce să continue dacă e tăiat.",
    ),
    "lead a bare point": _said(
        "Leads a point, with no card to continue if it is cut.",
        "Deschizi cu un punct, fără să ai cu ce continua dacă e tăiat.",
        "The expert leads a point, though it cannot continue if that is cut.",
        "Expertul deschide cu un punct, deși nu are cu ce continua dacă e tăiat.",
    ),
    "lead the last of a rank": _said(
        "Risks no point, and only a cutter can take it.",
        "Nu riști niciun punct, iar ceilalți pot lua mâna doar dacă taie.",
        "The expert risks no point, with a lead that only a cutter can take.",
        "Expertul nu riscă niciun punct, iar ceilalți pot lua mâna doar dacă taie.",
    ),
    "lead a pair": _said(
        "Risks no point, and you have the same rank to continue with.",
        "Nu riști niciun punct și mai ai o carte la fel cu care să continui.",
        "The expert risks no point, and has the same rank to continue with.",
        "Expertul nu riscă niciun punct și mai are o carte la fel cu care să continue.",
    ),
    "lead a plain card": _said(
        "Opens with a card that is worth no point.",
        "Deschizi cu o carte care nu valorează nimic.",
        "The expert opens with a card that is worth no point.",
        "Expertul deschide cu o carte care nu valorează nimic.",
    ),
    "prolong with a cutter": _said(
        "Spends a cutter to prolong a trick that your side already holds.",
        "Tai ca să lungești o mână care e deja a taberei tale.",
        "The expert spends a cutter to prolong a trick that its side holds.",
        "Expertul taie ca să lungească o mână care e deja a taberei lui.",
    ),
    "prolong": _said(
        "Prolongs a trick that your side holds, and makes everyone play again.",
        "Lungești o mână care e a taberei tale, iar ceilalți mai dau câte o carte.",
        "The expert prolongs its side's trick, and makes everyone play again.",
        "Expertul lungește mâna taberei lui, iar ceilalți mai dau câte o carte.",
    ),
    "fight with a cutter": _said(
        "Spends a cutter to fight on for {points}.",
        "Tai ca să lupți mai departe pentru {points}.",
        "The expert spends a cutter to fight on for {points}.",
        "Expertul taie ca să lupte mai departe pentru {points}.",
    ),
    "continue with a cutter": _said(
        "Spends a cutter to continue a trick that has no points yet.",
        "Tai ca să continui o mână care încă nu are puncte.",
        "The expert spends a cutter to continue a trick that has no points yet.",
        "Expertul taie ca să continue o mână care încă nu are puncte.",
    ),
    "fight": _said(
        "Continues without spending a cutter, with {points} at stake.",
        "Continui cu o carte la fel ca prima, cu {points} în joc.",
        "The expert continues without spending a cutter, with {points} at stake.",
        "Expertul continuă cu o carte la fel ca prima, cu {points} în joc.",
    ),
    "continue": _said(
        "Continues without spending a cutter, and makes everyone play again.",
        "Continui cu o carte la fel ca prima și îi obligi pe ceilalți să mai dea una.",
        "The expert continues without spending a cutter, and makes everyone play again.",
        "Expertul continuă cu o carte la fel ca prima și îi obligă pe ceilalți să mai dea una.",
    ),
    "cut over the partner": _said(
        "Spends a cutter on a trick that your partner holds.",
        "Tai o mână care e la partenerul tău.",
        "The expert cuts a trick that its partner holds.",
        "Expertul taie o mână care e la partenerul lui.",
    ),
    "take from the partner": _said(
        "Takes over from your partner without spending a cutter.",
        "Preiei mâna de la partener cu o carte la fel ca prima.",
        "The expert takes over from its partner without spending a cutter.",
        "Expertul preia mâna de la partener cu o carte la fel ca prima.",
    ),
    "cut for points": _said(
        "Cuts, with {points} at stake.",
        "Tai, cu {points} în joc.",
        "The expert cuts, with {points} at stake.",
        "Expertul taie, cu {points} în joc.",
    ),
    "cut": _said(
        "Spends a cutter on a trick that has no points yet.",
        "Tai o mână care încă nu are puncte.",
        "The expert cuts a trick that has no points yet.",
        "Expertul taie o mână care încă nu are puncte.",
    ),
    "match for points": _said(
        "Holds the trick with the lead's rank, with {points} at stake.",
        "Iei mâna cu o carte la fel ca prima, cu {points} în joc.",
        "The expert holds the trick with the lead's rank, with {points} at stake.",
        "Expertul ia mâna cu o carte la fel ca prima, cu {points} în joc.",
    ),
    "match": _said(
        "Holds the trick with the lead's rank, without spending a cutter.",
        "Iei mâna cu o carte la fel ca prima, fără să dai un șeptar.",
        "The expert holds the trick with the lead's rank, without spending a cutter.",
        "Expertul ia mâna cu o carte la fel ca prima, fără să dea un șeptar.",
    ),
    "feed the partner": _said(
        "Adds a point to a trick that your partner holds.",
        "Pui un punct pe o mână care e la partenerul tău.",
        "The expert adds a point to a trick that its partner holds.",
        "Expertul pune un punct pe o mână care e la partenerul lui.",
    ),
    "feed an opponent": _said(
        "Puts a point on a trick that an opponent holds.",
        "Pui un punct pe o mână care e la un adversar.",
        "The expert puts a point on a trick that an opponent holds.",
        "Expertul pune un punct pe o mână care e la un adversar.",
    ),
    "leave to the partner": _said(
        "Leaves the trick to your partner, and risks no point of yours.",
        "Lași mâna partenerului și nu riști niciun punct de-al tău.",
        "The expert leaves the trick to its partner, and risks no point.",
        "Expertul lasă mâna partenerului și nu riscă niciun punct.",
    ),
    "save a taker": _said(
        "Leaves {points} to others, and saves the card that could take the trick.",
        "Lași altora {points} și păstrezi cartea cu care ai putea lua mâna.",
        "The expert leaves {points} to others, and saves the card that could take the trick.",
        "Expertul lasă altora {points} și păstrează cartea cu care ar putea lua mâna.",
    ),
    "break a pair": _said(
        "Gives no point away, but parts with one of your matching cards.",
        "Nu dai niciun punct, dar renunți la una dintre cărțile tale de același fel.",
        "The expert parts with one of its matching cards, and gives no point away.",
        "Expertul renunță la una dintre cărțile de același fel și nu dă niciun punct.",
    ),
    "throw a lone card": _said(
        "Throws a lone card that gives no point away.",
        "Arunci o carte stingheră, fără să dai puncte.",
        "The expert throws a lone card that gives no point away.",
        "Expertul aruncă o carte stingheră, fără să dea puncte.",
    ),
}
