"""The admin pages that add, find and change apps."""

from datetime import UTC, datetime
from typing import Any
from uuid import UUID, uuid4

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Exists, OuterRef, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, reverse
from django.utils.html import format_html

from games.admin import site
from games.admin.base import Admin
from games.admin.merging import MergingForm
from games.infrastructure import locks, sql
from games.integrations import keys, webhooks
from games.integrations.admin import secrets
from games.models import App
from games.models.folding import folded


class WebhookFilter(admin.SimpleListFilter):
    title = parameter_name = "webhook"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("failing", "failing or paused")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(is_failing=True) if self.value() == "failing" else queryset


@admin.register(App, site=site)
class AppAdmin(Admin):
    form = MergingForm
    change_form_template = "admin/septica/app_form.html"
    list_display = ["name", "status", "webhook_status", "webhook_url", "created_at", "deliveries"]
    list_filter = [WebhookFilter]
    search_fields = ["name"]
    ordering = ["name"]
    actions = None
    page_actions = secrets.ACTIONS
    permissions_used = ("view_app", "add_app", "change_app")

    def get_urls(self) -> list[URLPattern]:
        return [self.action_url("<uuid:id>/replace/<slug:name>/"), *super().get_urls()]

    def get_queryset(self, request: HttpRequest) -> QuerySet[App]:
        is_failing = Exists(webhooks.failing_apps().filter(id=OuterRef("id")))
        return App.objects.annotate(is_failing=is_failing).order_by("name")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[App], search_term: str
    ) -> tuple[QuerySet[App], bool]:
        # A server has few apps, so their names are compared here and need no column for searching.
        words = [*map(folded, search_term.split())]
        found = [
            id
            for id, name in queryset.values_list("id", "name")
            if all(word in folded(name) or word == id.hex for word in words)
        ]
        return queryset.filter(id__in=found), False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def delete_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        raise PermissionDenied(
            "An app cannot be deleted, because its players refer to it. Disable it instead."
        )

    def get_readonly_fields(self, request: HttpRequest, obj: Any = None) -> list[str]:
        facts = ["status", "webhook_status", "id", "old_secret_signs_until", "deliveries", "matches"]
        return facts if obj else []

    def get_exclude(self, request: HttpRequest, obj: Any = None) -> list[str]:
        # To someone who cannot change them, Django would show "Disabled" as a green tick.
        return ["disabled", "webhook_paused"] if obj and not self.has_change_permission(request) else []

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        """Add an app. The form carries the app's id, so that sending it twice cannot add two."""
        try:
            new_id = UUID(request.POST.get("new_id", ""))
        except ValueError:
            new_id = uuid4()
        vars(request)["new_app_id"] = new_id
        if request.method != "POST" or not self.has_add_permission(request):
            return super().add_view(request, extra_context={"new_id": new_id})
        with sql.atomic():
            locks.lock_app_request(new_id, "")
            if not App.objects.filter(id=new_id).exists():
                return super().add_view(request, extra_context={"new_id": new_id})
        messages.warning(
            request,
            "Nothing was done, because this app has already been added. Its key and its webhook secret were "
            "shown once. If they were not copied, replace them.",
        )
        if self.has_view_permission(request):
            return redirect("admin:games_app_change", new_id)
        return redirect("admin:index")

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        if not change:
            obj.id = vars(request)["new_app_id"]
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
        return secrets.show_once(request, obj, {"Key": made["key"], "Webhook secret": made["webhook_secret"]})

    def status(self, app: App) -> str:
        return "disabled" if app.disabled else "enabled"

    def webhook_status(self, app: App) -> str:
        if not app.webhook_url:
            return "none"
        if app.disabled or app.webhook_paused:
            return "paused"
        return "failing" if vars(app)["is_failing"] else "no failures"

    def old_secret_signs_until(self, app: App) -> str:
        if not (expiry_times := keys.valid_old_secrets(app).values()):
            return self.get_empty_value_display()
        return f"{datetime.fromtimestamp(max(expiry_times), UTC):%Y-%m-%d %H:%M} UTC"

    @admin.display(description="Deliveries")
    def deliveries(self, app: App) -> str:
        url = reverse("admin:games_notice_changelist")
        return format_html('<a href="{}?app__id__exact={}">Deliveries</a>', url, app.id)

    def matches(self, app: App) -> str:
        url = reverse("admin:games_match_changelist")
        return format_html('<a href="{}?q={}">Matches that it made</a>', url, app.id)
