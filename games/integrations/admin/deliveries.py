"""The admin's list of webhook deliveries."""

from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.html import format_html

from games.admin import history, site
from games.admin.base import Admin
from games.integrations import webhooks
from games.models import App, Notice

_STATES = {
    "waiting": Q(send_at__isnull=False),
    "delivered": Q(delivered_at__isnull=False),
    "given up": Q(send_at__isnull=True, delivered_at__isnull=True, attempts__gt=0),
}


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(state, state) for state in _STATES]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(_STATES.get(self.value() or "", Q()))


@admin.register(Notice, site=site)
class DeliveryAdmin(Admin):
    list_display = ["at", "app", "type", "match", "state", "attempts", "error"]
    list_display_links = None
    list_filter = ["app", StateFilter]
    list_select_related = ["app"]
    ordering = ["-id"]
    show_full_result_count = False
    actions = ["send_again"]
    permissions_used = ("view_app", "change_app")
    is_audited = False

    def permission_to(self, verb: str) -> str:
        return "view_app"

    def changelist_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST" and not self.has_send_permission(request):
            raise PermissionDenied("“Send again” needs the permission change_app.")
        return super().changelist_view(request, *args, **kwargs)

    def get_urls(self) -> list[Any]:
        return [url for url in super().get_urls() if url.name == "games_notice_changelist"]

    def get_model_perms(self, request: HttpRequest) -> dict[str, bool]:
        return {"add": False, "change": False, "delete": False, "view": self.has_view_permission(request)}

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_view_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.view_app") or self.has_send_permission(request)

    def has_send_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("games.change_app")

    def match(self, notice: Notice) -> str:
        url = reverse("admin:games_match_change", args=[notice.match_id])
        return format_html('<a href="{}">{}</a>', url, notice.match_id.hex[:8])

    def state(self, notice: Notice) -> str:
        if not notice.send_at:
            return "delivered" if notice.delivered_at else "given up" if notice.attempts else "no webhook"
        if reason := _why_nothing_is_sent(notice.app):
            return f"waiting: {reason}"
        next_try = max(notice.send_at, notice.app.webhook_retry_at or notice.send_at)
        return f"next try at {next_try:%Y-%m-%d %H:%M:%S}"

    @admin.display(description="Last error")
    def error(self, notice: Notice) -> str:
        return "" if notice.delivered_at else notice.last_error

    @admin.action(description="Send again", permissions=["send"])
    def send_again(self, request: HttpRequest, chosen: QuerySet[Notice]) -> None:
        for app in App.objects.filter(id__in=chosen.values("app")):
            count, reason = webhooks.send_again(chosen.filter(app=app)), _why_nothing_is_sent(app)
            if not count:
                messages.error(request, f"Nothing will be sent to {app.name}, because {reason}.")
                continue
            history.record(request, app, "Asked for deliveries to be sent again.")
            if reason:
                messages.warning(request, f"Nothing is sent to {app.name} yet, because {reason}.")
            else:
                messages.success(request, f"Deliveries to be sent again to {app.name}: {count}.")


def _why_nothing_is_sent(app: App) -> str | None:
    if app.disabled:
        return "the app is disabled"
    if not app.webhook_url:
        return "the app has no webhook"
    return "the webhook is paused" if app.webhook_paused else None
