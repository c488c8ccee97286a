"""Replacing an app's key or webhook secret, and showing the new one once.

A secret is shown in the answer to the POST that made it, because a redirect would have to store it
somewhere. Reloading that page sends the POST again, so each confirmation names the secret that it replaces.
"""

from collections.abc import Callable
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.crypto import salted_hmac

from games.admin import history, site
from games.admin.base import Action
from games.infrastructure import sql
from games.integrations import keys
from games.models import App


class _Confirmation(forms.Form):
    replaces = forms.CharField(widget=forms.HiddenInput, required=False)


def show_once(request: HttpRequest, app: App, secrets: dict[str, str], note: str = "") -> HttpResponse:
    context = {"title": "Copy this now", "app": app, "secrets": secrets, "note": note}
    return TemplateResponse(request, "admin/septica/app_secrets.html", site.each_context(request) | context)


def _replacing(name: str, column: str, rotate: Callable[[App], str], warning: str, note: str = "") -> Action:
    def fingerprint(app: App) -> dict[str, Any]:
        return {"replaces": salted_hmac(__name__, getattr(app, column), algorithm="sha256").hexdigest()}

    def replace(request: HttpRequest, app: App, replaces: str) -> HttpResponse | None:
        with sql.atomic():
            app = App.objects.select_for_update(no_key=True).get(id=app.id)
            if replaces != fingerprint(app)["replaces"]:
                messages.warning(
                    request,
                    f"Nothing was done, because the {name} has already been replaced. It was shown once. "
                    "If it was not copied, replace it again.",
                )
                return None
            secret = rotate(app)
            history.record(request, app, f"Replaced the {name}.")
        return show_once(request, app, {name.capitalize(): secret}, note)

    return Action(f"Replace the {name}", "games.change_app", replace, warning, _Confirmation, fingerprint)


ACTIONS = {
    "key": _replacing(
        "key",
        "key_digest",
        keys.rotate_key,
        "The old key stops working at once, and so do the tokens and sign-in codes of all the app's players. "
        "The app can do nothing until it has the new key.",
    ),
    "secret": _replacing(
        "webhook secret",
        "webhook_secret",
        keys.rotate_webhook_secret,
        "The app has 24 hours to start using the new secret. After that, the old one no longer signs.",
        "Webhooks are also signed with the old secret for 24 hours.",
    ),
}
