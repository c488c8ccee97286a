"""The actions that decide something about a player. A player's page and a report's both offer them."""

from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Any, cast

from django import forms
from django.contrib import messages
from django.http import HttpRequest
from django.utils import timezone

from games.admin import history
from games.admin.base import Action
from games.errors import PlayerGone
from games.http.input.names import Name
from games.http.problems import Invalid
from games.infrastructure import sql
from games.models import Decision, Player, Report
from games.models.decisions import REASON_LENGTH
from games.players import naming, sanctions, services

Kind = Decision.Kind

_BAN_HOURS = {"1 hour": 1, "1 day": 24, "7 days": 7 * 24, "30 days": 30 * 24}
_UNTIL, _FOR_GOOD = "until the time below", "for good"


class ReasonForm(forms.Form):
    reason = forms.CharField(
        max_length=REASON_LENGTH,
        help_text="Only operators see it.",
        error_messages={"required": "Give a reason."},
    )


class ClosingForm(ReasonForm):
    close_all = forms.BooleanField(label="Close every open report about this player", required=False)


class RenameForm(ClosingForm):
    name = forms.CharField(
        label="New name", required=False, strip=False, help_text="Leave it empty for a guest's name."
    )
    field_order = ["name"]

    def clean_name(self) -> str:
        try:
            name = Name().to_internal_value(self.cleaned_data["name"])
        except Invalid as invalid:
            raise forms.ValidationError(invalid.detail.into("en")) from None
        if name and not naming.is_allowed(name):
            raise forms.ValidationError("This name holds a forbidden word.")
        return name or services.made_up_name("ro")


class BanForm(ClosingForm):
    length = forms.ChoiceField(
        label="How long", choices=[(each, each) for each in (*_BAN_HOURS, _UNTIL, _FOR_GOOD)], initial="1 day"
    )
    until = forms.DateTimeField(
        label="Until (UTC)", required=False, widget=forms.DateTimeInput({"type": "datetime-local", "step": 1})
    )
    field_order = ["length", "until"]

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        length, until = cleaned.pop("length", None), cleaned.get("until")
        if length is None or "until" in self.errors:
            return cleaned
        if length == _UNTIL and not (until and until > timezone.now()):
            self.add_error("until", "Give a time in the future.")
        elif length != _UNTIL and until:
            self.add_error("until", f"Choose “{_UNTIL}”, or leave the time empty.")
        elif length in _BAN_HOURS:
            cleaned["until"] = timezone.now() + timedelta(hours=_BAN_HOURS[length])
        return cleaned


def _decide(
    kind: str,
    request: HttpRequest,
    subject: Player | Report,
    reason: str,
    until: datetime | None = None,
    **options: Any,
) -> None:
    player, report = (subject.player, subject) if isinstance(subject, Report) else (subject, None)
    operator = cast(int, request.user.pk)
    decision = Decision(player=player, operator_id=operator, kind=kind, reason=reason, until=until)
    try:
        with sql.atomic():
            sanctions.decide(decision, report, **options)
            history.record(request, subject if kind == Kind.DISMISS else player, str(decision))
    except PlayerGone:
        messages.warning(request, "Nothing was done, because the player was erased.")
    except sanctions.ReportClosed:
        messages.warning(request, "Nothing was done, because the report has already been closed.")
    else:
        messages.success(request, f"{decision} The report is closed." if report else str(decision))


def _ban_warning(request: HttpRequest, subject: Player | Report) -> str:
    player = subject.player if isinstance(subject, Report) else subject
    if player.blocked:
        end = f"until {player.banned_until:%Y-%m-%d %H:%M} UTC" if player.banned_until else "for good"
        return f"They are already banned {end}. The new ban replaces that one, even if it is shorter."
    return (
        "Their tokens stop working, their name is hidden, and they leave every open match. They are told "
        "until when. A match with nobody else in it is abandoned, and does not come back."
    )


def _action(kind: str, label: str, warning: Any, form: type[forms.Form] = ReasonForm) -> Action:
    return Action(label, "games.change_player", partial(_decide, kind), warning, form)


_SANCTIONS = {
    "rename": _action(
        Kind.RENAME,
        "Rename and lock the name",
        "The new name replaces the old in all their matches. Neither they nor their app can change it until "
        "you unlock it.",
        RenameForm,
    ),
    "delist": _action(
        Kind.DELIST,
        "Take the player off the ladders",
        "They vanish from every leaderboard, and those below them move up. They can still play rated "
        "matches, and nobody's rating changes.",
        ClosingForm,
    ),
    "ban": _action(Kind.BAN, "Ban the player", _ban_warning, BanForm),
}
PLAYER_ACTIONS = {
    **_SANCTIONS,
    "unlock": _action(Kind.UNLOCK, "Unlock the name", "They, and their app, can change the name again."),
    "relist": _action(Kind.RELIST, "Put the player back on the ladders", "Their ratings are listed again."),
    "unban": _action(Kind.UNBAN, "Lift the ban", "Their tokens work again, and their name is shown."),
}
REPORT_ACTIONS = {
    **{name: replace(action, also_needs=("games.change_report",)) for name, action in _SANCTIONS.items()},
    "dismiss": replace(
        _action(Kind.DISMISS, "Dismiss the report", "Nothing happens to the player.", ClosingForm),
        permission="games.change_report",
    ),
}
