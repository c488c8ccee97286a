"""Django's own pages for operators and groups, limited to the permissions that have an effect here."""

from typing import Any

from django.contrib.admin.models import LogEntry
from django.contrib.auth import admin as auth
from django.contrib.auth.forms import AdminPasswordChangeForm, UserChangeForm
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.models import Permission
from django.core.exceptions import PermissionDenied, ValidationError
from django.db.models import Q
from django.forms import CheckboxSelectMultiple, ModelMultipleChoiceField
from django.http import HttpRequest, HttpResponse

from games.admin.base import Admin
from games.admin.merging import MergingForm
from games.models import Operator

_SUPERUSER_FLAGS = ("is_active", "is_staff", "is_superuser")
_ONLY_SUPERUSER = "This is the only superuser who can log in. Make another operator a superuser first."


def _is_only_superuser(operator: Operator) -> bool:
    superusers = Operator.objects.filter(**dict.fromkeys(_SUPERUSER_FLAGS, True))
    others = superusers.exclude(pk=operator.pk).exclude(password__startswith=UNUSABLE_PASSWORD_PREFIX)
    return superusers.filter(pk=operator.pk).exists() and not others.exists()


class _PermissionsField(ModelMultipleChoiceField):  # type: ignore[type-arg]
    widget = CheckboxSelectMultiple

    def label_from_instance(self, obj: Permission) -> str:
        return f"{obj.name} ({obj.codename})"


class _PermissionsForm(MergingForm):
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field, _PermissionsField) and field.queryset is not None and self.instance.pk:
                # A permission that was granted in some other way is listed too, or saving would remove it.
                granted = getattr(self.instance, name).values("pk")
                field.queryset = Permission.objects.filter(Q(pk__in=field.queryset) | Q(pk__in=granted))


class _OperatorForm(_PermissionsForm, UserChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any]:
        cleaned = super().clean()
        # The lock keeps two superusers from demoting each other at the same moment.
        list(Operator.objects.filter(is_superuser=True).order_by("pk").select_for_update(no_key=True))
        if not all(cleaned.get(flag) for flag in _SUPERUSER_FLAGS) and _is_only_superuser(self.instance):
            raise ValidationError(f"Nothing was saved. {_ONLY_SUPERUSER}")
        return cleaned


class _PasswordForm(AdminPasswordChangeForm):  # type: ignore[type-arg]
    def clean(self) -> dict[str, Any] | None:
        if self.cleaned_data.get("usable_password") == "false" and _is_only_superuser(self.user):
            raise ValidationError({"usable_password": f"Nothing was saved. {_ONLY_SUPERUSER}"})
        return super().clean()


class StaffAdmin(Admin):
    # Bulk actions and filters are off: these lists are short, and Django's crash on invalid values.
    actions = None
    list_filter = ()
    filter_horizontal = ()

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        # Django's two-box chooser is more than so few choices need, and it confuses screen readers.
        if db_field.related_model is Permission:
            useful = Permission.objects.filter(codename__in=self.admin_site.permissions_used())  # type: ignore[attr-defined]
            return db_field.formfield(form_class=_PermissionsField, queryset=useful)
        if db_field.many_to_many:
            return db_field.formfield(widget=CheckboxSelectMultiple)
        return super().formfield_for_dbfield(db_field, request, **kwargs)


class OperatorAdmin(StaffAdmin, auth.UserAdmin):  # type: ignore[type-arg]
    form = _OperatorForm
    change_password_form = _PasswordForm
    list_display = ("username", "is_active", "is_staff", "is_superuser", "last_login")
    readonly_fields = ("last_login", "date_joined")
    permissions_used = ("view_operator", "add_operator", "change_operator", "delete_operator")

    def permission_to(self, verb: str) -> str:
        # Django asks for both, because whoever adds an operator goes on to give them permissions.
        return "add_operator, and also change_operator" if verb == "add" else super().permission_to(verb)

    def user_change_password(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        with self.naming_the_permission("change"):
            return super().user_change_password(request, *args, **kwargs)

    def has_delete_permission(self, request: HttpRequest, obj: Operator | None = None) -> bool:
        return super().has_delete_permission(request, obj) and not (obj and _why_kept(obj))

    def delete_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        operator = self.has_delete_permission(request) and self.get_object(request, object_id)
        if operator and (reason := _why_kept(operator)):
            raise PermissionDenied(reason)
        return super().delete_view(request, object_id, *args, **kwargs)


def _why_kept(operator: Operator) -> str | None:
    """Say why an operator cannot be deleted, if that is so."""
    if _is_only_superuser(operator):
        return _ONLY_SUPERUSER
    if LogEntry.objects.filter(user=operator).exists():
        return "Deleting this operator would delete their entries in the audit log. Untick “Active” instead."
    return None


class GroupAdmin(StaffAdmin):
    form = _PermissionsForm
    ordering = ("name",)
    permissions_used = ("view_group", "add_group", "change_group", "delete_group")
