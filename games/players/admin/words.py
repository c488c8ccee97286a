"""The list of words that no name may hold."""

from typing import Any
from urllib.parse import urlencode

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html

from games.admin import site
from games.admin.base import Admin
from games.infrastructure import sql
from games.models import NAME_LENGTH, ForbiddenWord
from games.names import holds_word, visible

# Every new name is compared with each word.
MOST_WORDS = 2000


class WordsForm(forms.Form):
    words = forms.CharField(widget=forms.Textarea({"rows": 6}), help_text="One on each line, or with commas.")

    def clean_words(self) -> set[str]:
        words = {visible(line) for line in self.cleaned_data["words"].replace(",", "\n").splitlines()} - {""}
        if len(words | set(ForbiddenWord.objects.values_list("word", flat=True))) > MOST_WORDS:
            raise forms.ValidationError(f"The list can have at most {MOST_WORDS} words.")
        for word in words:
            if len(word) > NAME_LENGTH:
                raise forms.ValidationError(f"“{word[:NAME_LENGTH]}…” is longer than any name.")
            if not holds_word(word, word):
                raise forms.ValidationError(f"“{word}” has no letter or digit.")
        return words


@admin.register(ForbiddenWord, site=site)
class ForbiddenWordAdmin(Admin):
    list_display = ["word", "players"]
    list_display_links = None
    search_fields = ["word"]
    ordering = ["word"]
    permissions_used = ("view_forbiddenword", "add_forbiddenword", "delete_forbiddenword")

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest | None = None) -> bool:
        return False

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied("This page needs the permission add_forbiddenword.")
        form = WordsForm(request.POST if request.method == "POST" else None)
        back = reverse("admin:games_forbiddenword_changelist")
        if not form.is_valid():
            warning = (
                "A new name is refused if it holds one of these words, even as part of a longer word. Case, "
                "spaces, diacritics and look-alike letters make no difference. Existing names stay."
            )
            context = {
                "action": {"label": "Forbid the words"},
                "warning": warning,
                "form": form,
                "back": back,
            }
            return self._render(request, "confirm", "Forbid words in names", context)
        added = 0
        with sql.atomic():
            for word in sorted(form.cleaned_data["words"]):
                row, is_new = ForbiddenWord.objects.get_or_create(word=word)
                if is_new:
                    self.log_addition(request, row, [{"added": {}}])
                    added += 1
        messages.success(request, f"Words added to the list: {added}.")
        return redirect(back if self.has_view_permission(request) else reverse("admin:index"))

    @admin.display(description="Existing names")
    def players(self, row: ForbiddenWord) -> str:
        url = f"{reverse('admin:games_player_changelist')}?{urlencode({'q': row.word})}"
        return format_html('<a href="{}">Search the players</a>', url)
