"""The rules for changing a name: the operator's forbidden words and locks, and the list of former names."""

from games.errors import Denial, PlayerGone
from games.http.problems import Invalid
from games.infrastructure import sql
from games.language import Text
from games.models import ForbiddenWord, FormerName, Player
from games.names import holds_word

MOST_FORMER_NAMES = 20

_FORBIDDEN = Text("This name holds a word that is not allowed on this server.")


class NameLocked(Denial):
    code = "name_locked"
    text = Text("The server's operator has locked your name, so you cannot change it.")


def is_allowed(name: str) -> bool:
    words = list(ForbiddenWord.objects.values_list("word", flat=True))
    return not (words and holds_word(name, *words))


def check_allowed(name: str | None, field: str = "name") -> None:
    """Refuse the request's field if the name in it holds a forbidden word."""
    if name and not is_allowed(name):
        raise Invalid([(field, _FORBIDDEN)])


def rename(player: str, name: str, *, by_operator: bool = False) -> None:
    """Give a player a new name, and remember the old one. An operator's choice locks the name."""
    with sql.atomic():
        row = Player.objects.filter(id=player, deleted=False)
        current = row.select_for_update(no_key=True).first()
        if current is None:
            raise PlayerGone
        if name != current.name:
            if current.name_locked and not by_operator:
                raise NameLocked
            check_allowed(name)
            _remember(current)
        row.update(name=name, name_locked=current.name_locked or by_operator)


def _remember(player: Player) -> None:
    player.former_names.filter(name=player.name).delete()
    player.former_names.create(name=player.name)
    surplus = player.former_names.order_by("-id").values_list("id", flat=True)[MOST_FORMER_NAMES:]
    FormerName.objects.filter(id__in=list(surplus)).delete()
