"""What a move does, in one line. Every sentence states only what the seat can know."""

from bots.levels.situation import Option, Situation
from games.engine.cards import GATA, POINT_RANKS
from games.language import Text


def reason(at: Situation, option: Option) -> Text:
    if option == GATA:
        text = _gata(at)
    elif at.phase == "lead":
        text = _lead(at, option)
    elif at.phase == "decide":
        text = _go_on(at, option)
    else:
        text = _take(at, option) if at.takes(option) else _discard(at, option)
    return text.format(points=_points(at.stake_with(option)))


def _points(count: int) -> Text:
    return Text("1 point", "un punct") if count == 1 else Text(f"{count} points", f"{count} puncte")


def _gata(at: Situation) -> Text:
    if len(at.moves) == 1:
        return Text("You have no card that can continue.", "Nu ai nicio carte cu care să continui.")
    if at.stake:
        return Text(
            "Gives up {points}, but keeps your cards for later.",
            "Cedezi {points}, dar îți păstrezi cărțile pentru mai târziu.",
        )
    return Text(
        "Lets a trick without points go, and keeps your cards.",
        "Cedezi o mână fără puncte și îți păstrezi cărțile.",
    )


def _lead(at: Situation, rank: str) -> Text:
    if not at.threats(rank):
        return Text(
            "Nobody else has a card that can take this lead.",
            "Nimeni altcineva nu are cu ce să ia această carte.",
        )
    if rank in at.cutting:
        return Text(
            "Spends a cutter on the lead; only another cutter can take it.",
            "Deschizi cu o tăietură; doar altă tăietură o poate lua.",
        )
    if rank in POINT_RANKS and at.backing(rank):
        return Text(
            "Leads a point, and you can continue if it is cut.",
            "Deschizi cu un punct și ai cu ce să continui dacă e tăiat.",
        )
    if rank in POINT_RANKS:
        return Text(
            "Leads a point, with no card to continue if it is cut.",
            "Deschizi cu un punct, fără să ai cu ce continua dacă e tăiat.",
        )
    if not at.unseen[rank]:
        return Text(
            "Risks no point, and only a cutter can take it.",
            "Nu riști niciun punct și doar o tăietură poate lua cartea.",
        )
    if at.hand.count(rank) > 1:
        return Text(
            "Risks no point, and you have the same rank to continue with.",
            "Nu riști niciun punct și mai ai o carte la fel cu care să continui.",
        )
    return Text("Opens with a card that is worth no point.", "Deschizi cu o carte care nu valorează nimic.")


def _go_on(at: Situation, rank: str) -> Text:
    if rank in at.cutting and at.stake:
        return Text(
            "Spends a cutter to fight on for {points}.",
            "Dai o tăietură ca să lupți mai departe pentru {points}.",
        )
    if rank in at.cutting:
        return Text(
            "Spends a cutter to continue a trick that has no points yet.",
            "Dai o tăietură ca să continui o mână care încă nu are puncte.",
        )
    if at.stake:
        return Text(
            "Continues without spending a cutter, with {points} at stake.",
            "Continui fără să dai o tăietură, cu {points} în joc.",
        )
    return Text(
        "Continues without spending a cutter, and makes everyone play again.",
        "Continui fără să dai o tăietură și îi obligi pe ceilalți să mai joace o carte.",
    )


def _take(at: Situation, rank: str) -> Text:
    if at.partner_holds and rank in at.cutting:
        return Text(
            "Spends a cutter on a trick that your partner holds.",
            "Dai o tăietură pe o mână pe care o ține partenerul tău.",
        )
    if at.partner_holds:
        return Text(
            "Takes over from your partner without spending a cutter.",
            "Preiei mâna de la partener fără să dai o tăietură.",
        )
    if rank in at.cutting and at.stake:
        return Text("Cuts, with {points} at stake.", "Tai, cu {points} în joc.")
    if rank in at.cutting:
        return Text(
            "Spends a cutter on a trick that has no points yet.",
            "Dai o tăietură pe o mână care încă nu are puncte.",
        )
    if at.stake:
        return Text(
            "Holds the trick with the lead's rank, with {points} at stake.",
            "Ții mâna cu o carte la fel ca prima, cu {points} în joc.",
        )
    return Text(
        "Holds the trick with the lead's rank, without spending a cutter.",
        "Ții mâna cu o carte la fel ca prima, fără să dai o tăietură.",
    )


def _discard(at: Situation, rank: str) -> Text:
    if rank in POINT_RANKS and at.partner_holds:
        return Text(
            "Adds a point to a trick that your partner holds.",
            "Pui un punct pe o mână pe care o ține partenerul tău.",
        )
    if rank in POINT_RANKS:
        return Text(
            "Puts a point on a trick that an opponent holds.",
            "Pui un punct pe o mână pe care o ține un adversar.",
        )
    if at.partner_holds:
        return Text(
            "Leaves the trick to your partner, and risks no point of yours.",
            "Lași mâna partenerului și nu riști niciun punct de-al tău.",
        )
    if at.stake and any(map(at.takes, at.hand)):
        return Text(
            "Leaves {points} to others, and saves the card that could take the trick.",
            "Lași altora {points} și păstrezi cartea cu care ai putea lua mâna.",
        )
    if at.hand.count(rank) > 1:
        return Text(
            "Gives no point away, but parts with one of your matching cards.",
            "Nu dai niciun punct, dar renunți la una dintre cărțile tale de același fel.",
        )
    return Text(
        "Throws a lone card that gives no point away.", "Arunci o carte stingheră, fără să dai puncte."
    )
