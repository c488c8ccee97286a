"""A form that saves only what the operator changed, so that an older tab undoes nobody's later change."""

from typing import Any

from django import forms
from django.core import signing
from django.db.models import Model

_SALT = "games.admin.merging"


class MergingForm(forms.ModelForm):  # type: ignore[type-arg]
    """The template `admin/change_form.html` sends `shown` back, and changes are counted from those values."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._stored = {
            name: [each.pk for each in value] if _is_list_of_rows(value) else value
            for name, value in self.initial.items()
            if name in self.fields and not self.fields[name].disabled
        }
        self._shown = self._stored
        try:
            self._shown = {**self._stored, **signing.loads(self.data.get("shown", ""), salt=_SALT)}
        except signing.BadSignature:
            return
        self.initial = {**self.initial, **self._shown}

    @property
    def shown(self) -> str:
        """The values that the form had when the page was opened."""
        return signing.dumps(self._shown, salt=_SALT)

    def clean(self) -> dict[str, Any]:
        super().clean()
        for name in self._stored.keys() & self.cleaned_data.keys():
            field = self.fields[name]
            if isinstance(field, forms.ModelMultipleChoiceField) and field.queryset is not None:
                ticked, shown = {each.pk for each in self.cleaned_data[name]}, set(self._shown[name])
                merged = (set(self._stored[name]) - (shown - ticked)) | (ticked - shown)
                self.cleaned_data[name] = field.queryset.filter(pk__in=merged)
            elif name not in self.changed_data:
                self.cleaned_data[name] = self._stored[name]
        return self.cleaned_data


def _is_list_of_rows(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(each, Model) for each in value)
