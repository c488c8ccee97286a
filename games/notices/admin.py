"""The admin's list of the pushes that were refused."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.admin import site
from games.admin.read_only import ListAdmin
from games.models import PushRefusal
from games.notices import refusals


def _list_context(request: HttpRequest) -> dict[str, Any]:
    return {"rows": refusals.of_last_days(refusals.KEPT_DAYS), "days": refusals.KEPT_DAYS}


@admin.register(PushRefusal, site=site)
class PushRefusalAdmin(ListAdmin):
    list_context = staticmethod(_list_context)
    permissions_used = ("view_pushrefusal",)
    is_audited = False
