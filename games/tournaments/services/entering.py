"""Entering a tournament and leaving it, whether the player or the organiser asks."""

from collections.abc import Sequence
from itertools import count
from typing import cast

from django.conf import settings
from django.db.models import Max

from games.engine.match import Bot
from games.errors import LimitReached
from games.infrastructure import sql
from games.limits import rates
from games.matches.services import player_locks
from games.models import Player, Tournament, TournamentEntry, TournamentMember, TournamentRemoval
from games.models.tournaments import UNFINISHED
from games.players.naming import NameLocked
from games.storage import codes
from games.storage.readers import Reader
from games.tournaments import errors, names, selectors
from games.tournaments.services import organising, tables

MOST_ENTRIES = {"swiss": 512, "round_robin": 24, "knockout": 512}
MOST_COMPUTER_ENTRIES = 16
PARTNER_CODE_LENGTH = 6


def join(player: str, code: str, name: str, partner_code: str | None) -> Tournament:
    """Enter a player, alone or into the pair that has `partner_code`. It also undoes a Swiss withdrawal."""
    found = selectors.by_code(code)
    if _is_repeated(selectors.entry_of(found, player), name, partner_code):
        return found
    if name and Player.objects.filter(id=player, name_locked=True).exists():
        raise NameLocked
    rates.spend("entry_changes", f"{player}:{found.id}")
    with sql.atomic():
        player_locks.lock_for_seating(player)
        with organising.changing(found.id) as tournament:
            if tournament.removals.filter(player_id=player).exists():
                raise errors.WasRemoved
            own = selectors.entry_of(tournament, player)
            pair = None if partner_code is None else _pair_with_code(tournament, partner_code)
            if own and pair and own != pair:
                _leave_for_a_pair(tournament, own)
                own = None
            if own:
                _come_back(tournament, own)
            else:
                _check_player(tournament, Player.objects.get(id=player))
                own = _with_room(tournament, pair) if pair else _new_entry(tournament)
                _add_members(own, [player])
            if name and name != own.name and (tournament.status == "open" or not own.name):
                own.name = name
                own.save(update_fields=["name"])
    return tournament


def _is_repeated(own: TournamentEntry | None, name: str, partner_code: str | None) -> bool:
    """Say whether a player's entry is already what they ask for."""
    return (
        own is not None
        and not own.withdrawn
        and name in ("", own.name)
        and partner_code in (None, own.partner_code)
    )


def withdraw(player: str, tournament_id: str) -> Tournament:
    """Take a player's entry out. Before the start only the player leaves, and their partner stays."""
    found = selectors.visible(tournament_id, Reader(player))
    if (entry := selectors.entry_of(found, player)) is None:
        raise errors.NotEntered
    if entry.withdrawn or found.over:
        return found
    rates.spend("entry_changes", f"{player}:{tournament_id}")
    with organising.changing(tournament_id) as tournament:
        entry = selectors.entry_of(tournament, player)
        if entry and tournament.status == "open":
            leave_before_start(entry, player)
        elif entry and not tournament.over:
            _withdraw(tournament, entry)
    return tournament


def leave_before_start(entry: TournamentEntry, player: str) -> None:
    entry.members.filter(player_id=player).delete()
    if not entry.members.filter(player__isnull=False).exists():
        entry.delete()


def add(organiser: Reader, tournament_id: str, name: str, members: Sequence[str | Bot]) -> TournamentEntry:
    """Add an entry. Each member is a computer, or the external id of one of the organising app's players."""
    with sql.atomic():
        players = _lock_players(organiser, members)
        occupants = [each if isinstance(each, Bot) else str(players[each].id) for each in members]
        with organising.locked_for(organiser, tournament_id) as tournament:
            tournament.removals.filter(player__in=players.values()).delete()
            if known := tournament.members.filter(player__in=players.values()).first():
                return _add_again(tournament, known.entry, occupants)
            for player in players.values():
                _check_player(tournament, player)
            if not players:
                _check_room_for_computers(tournament)
                name = name or _name_for_computers(tournament, cast(list[Bot], occupants))
            entry = _new_entry(tournament, name)
            _add_members(entry, occupants)
            return entry


def remove(organiser: Reader, tournament_id: str, entry_id: str) -> None:
    """Take an entry out for good. After the start it stays in the standings, as withdrawn."""
    with organising.locked_for(organiser, tournament_id) as tournament:
        entry = tournament.entries.filter(id=entry_id).first()
        if entry is None:
            raise errors.EntryNotFound
        if tournament.over:
            raise errors.TournamentOver
        people = entry.members.filter(player__isnull=False).values_list("player", flat=True)
        removals = [TournamentRemoval(tournament=tournament, player_id=player) for player in people]
        TournamentRemoval.objects.bulk_create(removals, ignore_conflicts=True)
        if tournament.status == "open":
            entry.delete()
        else:
            _withdraw(tournament, entry)


def _withdraw(tournament: Tournament, entry: TournamentEntry) -> None:
    entry.withdrawn = True
    entry.save(update_fields=["withdrawn"])
    tables.forfeit_check_in(tournament, entry)


def _come_back(tournament: Tournament, entry: TournamentEntry) -> None:
    if entry.withdrawn:
        if tournament.over or tournament.format != "swiss":
            raise errors.EntriesClosed
        entry.withdrawn, entry.missed_check_ins, entry.back_in_round = False, 0, tournament.round + 1
        entry.save()


def _add_again(tournament: Tournament, entry: TournamentEntry, occupants: list[str | Bot]) -> TournamentEntry:
    """Return the entry that these players are already in, so that an app can safely retry."""
    people = {str(player) for player in entry.members.values_list("player", flat=True) if player}
    if people != {each for each in occupants if isinstance(each, str)}:
        raise errors.AlreadyEntered
    _come_back(tournament, entry)
    return entry


def _pair_with_code(tournament: Tournament, partner_code: str) -> TournamentEntry:
    found = tournament.entries.filter(partner_code=partner_code).first() if partner_code else None
    if found is None:
        raise errors.UnknownPartnerCode
    return found


def _leave_for_a_pair(tournament: Tournament, own: TournamentEntry) -> None:
    """Drop the entry of a player who entered alone, and has now been given a partner's code."""
    if tournament.status != "open" or own.members.count() > 1:
        raise errors.AlreadyEntered
    own.delete()


def _with_room(tournament: Tournament, pair: TournamentEntry) -> TournamentEntry:
    if pair.members.count() >= tournament.team_size:
        raise errors.PairFull
    # A new partner could otherwise undo the withdrawal, and so bring back someone who was removed.
    if pair.withdrawn:
        raise errors.UnknownPartnerCode
    if not selectors.accepts_entries(tournament):
        raise errors.EntriesClosed
    return pair


def _new_entry(tournament: Tournament, name: str = "") -> TournamentEntry:
    if not selectors.accepts_entries(tournament):
        raise errors.EntriesClosed
    if tournament.entry_count >= (most := MOST_ENTRIES[tournament.format]):
        raise errors.TournamentFull(most)
    return tournament.entries.create(
        name=name,
        seed=tournament.entries.aggregate(last=Max("seed", default=0))["last"] + 1,
        partner_code=_unused_partner_code(tournament) if tournament.team_size == 2 else "",
        back_in_round=tournament.round + 1 if tournament.round else 0,
    )


def _unused_partner_code(tournament: Tournament) -> str:
    while True:
        code = codes.new_code(PARTNER_CODE_LENGTH)
        if not tournament.entries.filter(partner_code=code).exists():
            return code


def _add_members(entry: TournamentEntry, occupants: Sequence[str | Bot]) -> None:
    for each in occupants:
        who = {"level": each.level, "style": each.style} if isinstance(each, Bot) else {"player_id": each}
        TournamentMember.objects.create(tournament_id=entry.tournament_id, entry=entry, **who)


def _check_player(tournament: Tournament, player: Player) -> None:
    if tournament.kind not in ("any", player.kind):
        raise errors.OnlyForBots if tournament.kind == "bot" else errors.OnlyForPeople
    entered = TournamentMember.objects.filter(
        player=player, tournament__status__in=UNFINISHED, entry__withdrawn=False
    )
    if settings.RATE_LIMITS and entered.count() >= settings.MAX_ENTERED_TOURNAMENTS:
        raise LimitReached("entered_tournaments", 60)


def _check_room_for_computers(tournament: Tournament) -> None:
    with_people = tournament.members.filter(player__isnull=False).values("entry")
    if tournament.entries.exclude(id__in=with_people).count() >= MOST_COMPUTER_ENTRIES:
        raise errors.TooManyComputers(MOST_COMPUTER_ENTRIES)


def _name_for_computers(tournament: Tournament, computers: list[Bot]) -> str:
    """Name an entry as its computers are named at a table, and number it if that name is taken."""
    usual = names.joined(names.computer_names(computers))
    taken = set(tournament.entries.values_list("name", flat=True))
    return next(name for n in count(1) if (name := f"{usual} {n}" if n > 1 else usual) not in taken)


def _lock_players(organiser: Reader, members: Sequence[str | Bot]) -> dict[str, Player]:
    """Lock the app's players that these members name, and return them by external id."""
    external_ids = [each for each in members if isinstance(each, str)]
    if not external_ids:
        return {}
    wanted = Player.objects.filter(app__id=str(organiser.app), external_id__in=external_ids, blocked=False)
    found = {str(each.external_id): each for each in wanted.order_by("id").select_for_update(no_key=True)}
    for number, each in enumerate(members):
        if isinstance(each, str) and each not in found:
            raise errors.CannotEnter(number)
    # The entry refers to these players, so they must not be pruned.
    wanted.update(has_played=True)
    return found
