"""The admin pages for apps and for their webhook deliveries."""

from datetime import UTC, datetime
from typing import Any

from django.contrib import admin, messages
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.html import format_html

from games.admin import history, site
from games.infrastructure import sql
from games.integrations import keys, webhooks
from games.models import App, Notice

_STATES = {
    "waiting": Q(send_at__isnull=False),
    "delivered": Q(delivered_at__isnull=False),
    "given up": Q(send_at__isnull=True, delivered_at__isnull=True, attempts__gt=0),
}


@admin.register(App, site=site)
class AppAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["name", "webhook_url", "webhook_paused", "disabled", "created_at", "deliveries"]
    search_fields = ["name"]
    ordering = ["name"]
    actions = ["rotate_key", "rotate_webhook_secret"]

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        """An app can be disabled but not deleted, because its players and their matches refer to it."""
        return False

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        return ["id", "old_secret_signs_until", "deliveries"] if obj else []

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        if not change:
            vars(obj)["new_secrets"] = keys.create(obj)
            return
        with sql.atomic():
            obj.save(update_fields=form.changed_data)
            is_resumed = "webhook_paused" in form.changed_data and not obj.webhook_paused
            has_moved = "webhook_url" in form.changed_data and "webhook_paused" not in form.changed_data
            if is_resumed or has_moved:
                webhooks.resume(obj)
            if obj.disabled:
                keys.revoke_tokens(obj)

    def response_add(
        self, request: HttpRequest, obj: App, post_url_continue: str | None = None
    ) -> HttpResponse:
        made = vars(obj)["new_secrets"]
        return self._show_once(
            request, [(obj, "Key", made["key"]), (obj, "Webhook secret", made["webhook_secret"])]
        )

    def old_secret_signs_until(self, app: App) -> str:
        if not (expiry_times := keys.valid_old_secrets(app).values()):
            return self.get_empty_value_display()
        return f"{datetime.fromtimestamp(max(expiry_times), UTC):%Y-%m-%d %H:%M} UTC"

    @admin.display(description="Deliveries")
    def deliveries(self, app: App) -> str:
        url = reverse("admin:games_notice_changelist")
        return format_html('<a href="{}?app__id__exact={}">Deliveries</a>', url, app.id)

    @admin.action(
        description="Replace the key: the old one and its tokens stop working", permissions=["change"]
    )
    def rotate_key(self, request: HttpRequest, apps: QuerySet[App]) -> HttpResponse:
        for app in apps:
            history.record(request, app, "Replaced the key.")
        return self._show_once(request, [(app, "Key", keys.rotate_key(app)) for app in apps])

    @admin.action(
        description="Replace the webhook secret: the old one also signs for a day", permissions=["change"]
    )
    def rotate_webhook_secret(self, request: HttpRequest, apps: QuerySet[App]) -> HttpResponse:
        for app in apps:
            history.record(request, app, "Replaced the webhook secret.")
        secrets = [(app, "Webhook secret", keys.rotate_webhook_secret(app)) for app in apps]
        return self._show_once(request, secrets, "Webhooks are also signed with the old secret for 24 hours.")

    def _show_once(
        self, request: HttpRequest, secrets: list[tuple[App, str, str]], note: str = ""
    ) -> HttpResponse:
        """Show new secrets on a page of their own. An admin message would pass them through a cookie."""
        context = self.admin_site.each_context(request)
        context |= {"title": "Copy these now", "secrets": secrets, "note": note}
        response = TemplateResponse(request, "admin/septica/app_secrets.html", context)
        add_never_cache_headers(response)
        return response


class StateFilter(admin.SimpleListFilter):
    title = parameter_name = "state"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(state, state) for state in _STATES]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(_STATES.get(self.value() or "", Q()))


@admin.register(Notice, site=site)
class DeliveryAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    list_display = ["at", "app", "type", "match", "state", "attempts", "last_error"]
    list_display_links = None
    list_filter = ["app", StateFilter]
    list_select_related = ["app"]
    fields = ["at", "app", "type", "match", "state", "attempts", "last_error"]
    ordering = ["-id"]
    show_full_result_count = False
    actions = ["send_again"]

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
        if notice.send_at and notice.app.webhook_paused:
            return "waiting: the webhook is paused"
        if notice.send_at:
            next_try = max(notice.send_at, notice.app.webhook_retry_at or notice.send_at)
            return f"next try at {next_try:%Y-%m-%d %H:%M:%S}"
        return "delivered" if notice.delivered_at else "given up" if notice.attempts else "no webhook"

    @admin.action(description="Send again", permissions=["send"])
    def send_again(self, request: HttpRequest, chosen: QuerySet[Notice]) -> None:
        for app in App.objects.filter(id__in=chosen.values("app")):
            history.record(request, app, "Asked for deliveries to be sent again.")
        if count := webhooks.send_again(chosen):
            messages.success(request, f"Deliveries to be sent again: {count}.")
        else:
            messages.warning(request, "Nothing will be sent: the app has no webhook.")
