"""Builds the answers about tournaments. Each function makes a fixed number of queries."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime
from typing import Any, cast

from django.db.models import Q

from games.engine.match import Bot, Visibility
from games.engine.shapes.match import PlayerView
from games.engine.view import rules_view, timestamp
from games.models import Match, Player, Tournament, TournamentMember, TournamentPairing
from games.players.selectors import as_others_see
from games.storage.readers import Reader
from games.tournaments import names, selectors, storage
from games.tournaments.engine.standings import Standing, counted_wins
from games.tournaments.shapes import (
    EntryMemberView,
    EntryView,
    OwnEntryView,
    PairingView,
    StandingView,
    TournamentView,
)


def entry_views(ids: Iterable[Any]) -> dict[str, EntryView]:
    """Return these entries by id. One that has just been removed is left out."""
    members: dict[str, list[TournamentMember]] = defaultdict(list)
    if wanted := set(ids):
        for member in TournamentMember.objects.filter(entry__in=wanted).select_related("entry", "player"):
            members[str(member.entry_id)].append(member)
    return {entry: _entry_view(found) for entry, found in members.items()}


def _entry_view(members: Sequence[TournamentMember]) -> EntryView:
    entry, occupants = members[0].entry, [member.occupant for member in members]
    shown: list[EntryMemberView] = [
        {
            "player": _player_view(member.player),
            "bot": {"level": each.level, "style": each.style, "name": name}
            if isinstance(each, Bot)
            else None,
        }
        for member, each, name in zip(members, occupants, names.computer_names(occupants), strict=True)
    ]
    usual = names.joined(who["name"] for each in shown if (who := each["player"] or each["bot"]))
    # If the operator has hidden or replaced a player's name, a name that they may have chosen is hidden too.
    players = [member.player for member in members if member.player]
    given = "" if any(player.blocked or player.name_locked for player in players) else entry.name
    return {
        "id": str(entry.id),
        "name": given or usual or None,
        "members": shown,
        "withdrawn": entry.withdrawn,
    }


def _player_view(player: Player | None) -> PlayerView | None:
    return as_others_see(player) if player else None


def tournament_view(tournament: Tournament, reader: Reader) -> TournamentView:
    return tournament_views([tournament], [reader])[tournament, reader]


def tournament_views(
    tournaments: Sequence[Tournament], readers: Collection[Reader]
) -> dict[tuple[Tournament, Reader], TournamentView]:
    """Return each of these tournaments as each of these readers sees it."""
    members = TournamentMember.objects.filter(
        tournament__in=tournaments, player__in={reader.viewer for reader in readers if reader.viewer}
    )
    own_entries = {
        (tournament, str(player)): (str(entry), code)
        for tournament, player, entry, code in members.values_list(
            "tournament", "player", "entry", "entry__partner_code"
        )
    }
    entries = entry_views(entry for entry, _ in own_entries.values())
    matches = _open_matches([each for each in tournaments if each.round_in_play], entries)

    def own_part(tournament: Tournament, reader: Reader) -> OwnEntryView | None:
        if not (reader.viewer or reader.viewing_app):
            return None
        entry_id, partner_code = own_entries.get((tournament.id, reader.viewer or ""), ("", ""))
        entry = entries.get(entry_id)
        is_active = entry and not entry["withdrawn"] and not tournament.over
        lacks_partner = entry and len(entry["members"]) < tournament.team_size
        return {
            "organiser": selectors.is_organiser(tournament, reader),
            "entry": entry,
            "partner_code": partner_code if is_active and lacks_partner else None,
            "match_id": matches.get(entry_id),
        }

    views: dict[tuple[Tournament, Reader], TournamentView] = {}
    for tournament in tournaments:
        public = _public_view(tournament)
        for reader in readers:
            you = own_part(tournament, reader)
            takes_part = you and (you["organiser"] or you["entry"])
            views[tournament, reader] = {
                **public,
                "code": tournament.code if takes_part else public["code"],
                "you": you,
            }
    return views


def _open_matches(tournaments: Sequence[Tournament], entries: Collection[str]) -> dict[str, str]:
    """Return the id of the match that each of these entries has open, if it has one."""
    if not (tournaments and entries):
        return {}
    pairings = TournamentPairing.objects.filter(
        Q(first__in=list(entries)) | Q(second__in=list(entries)),
        stage__in=(storage.Stage.OPEN, storage.Stage.OVERTIME),
    )
    rows = pairings.order_by().values_list("match", "first", "second")
    return {str(entry): str(match) for match, *sides in rows for entry in sides}


def _public_view(tournament: Tournament) -> TournamentView:
    return {
        "id": str(tournament.id),
        "code": tournament.code if tournament.visibility == "public" else None,
        "version": str(tournament.version),
        "status": tournament.status,
        "name": tournament.name,
        "organiser": {
            "player": _player_view(tournament.organiser),
            "app": tournament.app.name if tournament.app else None,
        },
        "format": tournament.format,
        "team_size": tournament.team_size,
        "rounds": tournament.rounds,
        "target": tournament.target,
        "rules": rules_view(tournament.players, tournament.match_rules),
        "turn_seconds": tournament.turn_seconds,
        "visibility": cast(Visibility, tournament.visibility),
        "kind": tournament.kind,
        "starts_at": _time(tournament.starts_at),
        "check_in_seconds": tournament.check_in_seconds,
        "round_seconds": tournament.round_seconds,
        "break_seconds": tournament.break_seconds,
        "created_at": timestamp(tournament.created_at),
        "ended_at": _time(tournament.ended_at),
        "entries": tournament.entry_count,
        "accepts_entries": selectors.accepts_entries(tournament),
        "round": tournament.round,
        "round_in_play": tournament.round_in_play,
        "round_ends_at": _time(tournament.round_ends_at),
        "next_round_at": _time(tournament.next_round_at),
        "you": None,
    }


def _time(moment: datetime | None) -> str | None:
    return timestamp(moment) if moment else None


def standing_views(rows: Sequence[Standing]) -> list[StandingView]:
    entries = entry_views(row.entry for row in rows)
    return [
        {
            "rank": row.rank,
            "entry": entry,
            "points": row.points,
            "buchholz": row.buchholz,
            "game_difference": row.game_difference,
            "withdrawn": entry["withdrawn"],
        }
        for row in rows
        if (entry := entries.get(row.entry))
    ]


def pairing_views(tournament: Tournament, rows: Sequence[TournamentPairing]) -> list[PairingView]:
    entries = entry_views(entry for row in rows for entry in row.entry_ids)
    matches = Match.objects.filter(id__in=[row.match_id for row in rows if row.match_id])
    statuses = dict(matches.values_list("id", "status"))
    return [
        {
            "id": str(row.id),
            "round": row.round,
            "table": row.table,
            "entries": [entries[entry] for entry in pairing.entries],
            "match_id": str(row.match_id) if row.match_id else None,
            "match_status": statuses.get(row.match_id) if row.match_id else None,
            "wins": list(counted_wins(pairing, tournament.target)),
            "winner": pairing.winner,
            "decided_by": row.decided_by or None,
            "note": row.note or None,
        }
        for row, pairing in zip(rows, map(storage.pairing_of, rows), strict=True)
    ]
