"""The presets, the rules and their values in words: a name, and a meaning in one line."""

from typing import NamedTuple

from games.language import Text


class Words(NamedTuple):
    name: Text
    meaning: Text


def _words(name: str, name_ro: str, meaning: str, meaning_ro: str) -> Words:
    return Words(Text(name, name_ro), Text(meaning, meaning_ro))


PRESETS = {
    "septica": _words("Șeptică", "Șeptică", "The Romanian game.", "Jocul românesc."),
    "sedma": _words(
        "Sedma", "Sedma",
        "The Czech and Slovak game, for 2 to 4: the opener may always continue, and the last trick scores.",
        "Jocul ceh și slovac, la 2–4 jucători: poți continua oricând, iar ultima mână face un punct.",
    ),
    "zsirozas": _words(
        "Zsírozás", "Zsírozás",
        "The Hungarian game, for 2 or 4: the last trick breaks a tie, and a sweep counts for more.",
        "Jocul maghiar, la 2 și 4 jucători: la egalitate decide ultima mână, cine ia tot câștigă mai mult.",
    ),
}  # fmt: skip

RULES = {
    "continuing": _words(
        "Continuing", "Continuarea",
        "When the opener may continue a trick.", "Când poate continua mâna cel care a deschis.",
    ),
    "last_trick": _words(
        "Last trick", "Ultima mână",
        "Whether the last trick is worth a point.", "Dacă ultima mână face un punct.",
    ),
    "ties": _words(
        "Ties", "Egalitatea",
        "What happens when the top score is shared.", "Ce se întâmplă la egalitate pe primul loc.",
    ),
    "stakes": _words(
        "Stakes", "Miza",
        "Whether a game can be worth more than one win.", "Dacă un joc poate aduce mai multe victorii.",
    ),
    "sides": _words(
        "Sides", "Taberele",
        "Into how many sides the players are split.", "În câte tabere se împart jucătorii.",
    ),
    "eights_cut": _words(
        "Eights", "Optarii",
        "Whether 8s cut with 3, 5 or 6 players.", "Dacă optarii taie la 3, 5 și 6 jucători.",
    ),
    "next_opener": _words(
        "Next opener", "Cine deschide",
        "Who opens the next game.", "Cine deschide jocul următor.",
    ),
}  # fmt: skip

VALUES: dict[tuple[str, object], Words] = {
    ("continuing", "opponent"): _words(
        "Over an opponent", "Peste adversar",
        "The opener may continue when an opponent holds the trick.",
        "Cine a deschis poate continua când mâna e la un adversar.",
    ),
    ("continuing", "others"): _words(
        "Over anyone else", "Peste oricine altcineva",
        "The opener may continue when anyone else holds the trick, a partner too.",
        "Cine a deschis poate continua când mâna e la altcineva, chiar și la partener.",
    ),
    ("continuing", "always"): _words(
        "Always", "Oricând",
        "The opener may continue whoever holds the trick, and says gata to end it.",
        "Cine a deschis poate continua la oricine ar fi mâna și o încheie spunând gata.",
    ),
    ("continuing", "never"): _words(
        "Never", "Niciodată",
        "A trick is one card from each player.", "La fiecare mână, fiecare pune o singură carte.",
    ),
    ("last_trick", False): _words(
        "No point", "Fără punct",
        "Only 10s and aces score: 8 points in all.", "Contează doar zecarii și așii: 8 puncte în total.",
    ),
    ("last_trick", True): _words(
        "One point", "Un punct",
        "The last trick is worth a point: 9 in all.", "Ultima mână face un punct: 9 în total.",
    ),
    ("ties", "void"): _words(
        "Void", "Joc anulat",
        "A tied game counts for nobody.", "La egalitate, jocul nu contează pentru nimeni.",
    ),
    ("ties", "last_trick"): _words(
        "The latest trick wins", "Decide ultima mână",
        "Of the tied sides, the last to take a trick wins.",
        "La egalitate câștigă tabăra care a luat ultima o mână.",
    ),
    ("stakes", False): _words(
        "One win a game", "O victorie pe joc",
        "Every game is worth one win.", "Fiecare joc aduce o victorie.",
    ),
    ("stakes", True): _words(
        "Double and triple", "Dublu și triplu",
        "All the points are worth 2 wins, and all the tricks 3.",
        "Toate punctele aduc 2 victorii, iar toate mâinile aduc 3.",
    ),
    ("eights_cut", True): _words(
        "8s cut", "Optarii taie",
        "In a deck of 30, the two 8s cut as 7s do.", "În pachetul de 30, cei doi optari taie ca șeptarii.",
    ),
    ("eights_cut", False): _words(
        "Only 7s cut", "Taie doar șeptarii",
        "An 8 is a plain card at every table.", "Optarul e o carte obișnuită la orice masă.",
    ),
    ("next_opener", "rotate"): _words(
        "In turn", "Pe rând",
        "Each game is opened by the next player.", "Fiecare joc e deschis de următorul jucător.",
    ),
    ("next_opener", "winner"): _words(
        "The winner", "Câștigătorul",
        "The side that won a game opens the next.", "Tabăra care a câștigat deschide jocul următor.",
    ),
}  # fmt: skip

_SIDES = _words(
    "{n} sides", "{n} tabere",
    "The players form {n} equal sides, seated in turn.",
    "Jucătorii formează {n} tabere egale, așezate pe rând.",
)  # fmt: skip


def of_value(rule: str, value: object) -> Words:
    return Words(*(text.format(n=value) for text in _SIDES)) if rule == "sides" else VALUES[rule, value]
