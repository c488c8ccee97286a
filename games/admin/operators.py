"""Django's own pages for operators and groups, limited to the permissions that have an effect here."""

from typing import Any

from django.contrib.admin import ModelAdmin
from django.contrib.admin.models import LogEntry
from django.contrib.auth import admin as auth
from django.contrib.auth.models import Permission
from django.db.models import Q
from django.forms import CheckboxSelectMultiple, ModelMultipleChoiceField
from django.http import HttpRequest

from games.models import Operator

_USEFUL_PERMISSIONS = Q(content_type__model__in=["operator", "group"]) | Q(
    codename__in=[
        "view_match",
        "change_match",
        "view_live_hands",
        "view_player",
        "change_player",
        "delete_player",
    ]
)


class _PermissionsField(ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = CheckboxSelectMultiple

    def label_from_instance(self, obj: Permission) -> str:
        return obj.name


class StaffAdmin(ModelAdmin):  # type: ignore[type-arg]
    # Bulk actions and filters are off: these lists are short, and Django's crash on invalid values.
    actions = None
    list_filter = ()
    filter_horizontal = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # Django's two-box chooser is more than so few choices need, and it confuses screen readers.
        if db_field.related_model is Permission:
            return db_field.formfield(
                form_class=_PermissionsField, queryset=Permission.objects.filter(_USEFUL_PERMISSIONS)
            )
        if db_field.many_to_many:
            return db_field.formfield(widget=CheckboxSelectMultiple)
        return super().formfield_for_dbfield(db_field, request, **kwargs)


class OperatorAdmin(StaffAdmin, auth.UserAdmin):  # type: ignore[type-arg]
    list_display = ("username", "is_active", "is_staff", "is_superuser", "last_login")
    readonly_fields = ("last_login", "date_joined")

    def has_delete_permission(self, request: HttpRequest, obj: Operator | None = None) -> bool:
        # Deleting an operator would delete the history of what they did and saw.
        has_history = obj is not None and LogEntry.objects.filter(user=obj).exists()
        return super().has_delete_permission(request, obj) and not has_history


class GroupAdmin(StaffAdmin):
    ordering = ("name",)
