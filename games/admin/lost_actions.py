"""Tells an operator that a form which they sent had no effect, and leads them back to its page.

This happens when their login has expired, or when the page is from before their latest login.
"""

from urllib.parse import urlencode, urlsplit

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

_MARK = "expired"
_EXPIRED = "Nothing was done, because your login had expired. Do it again."
_OLD_PAGE = "Nothing was done, because that page was opened before your latest login. Do it again."


def to_login(request: HttpRequest) -> HttpResponse:
    # The mark is in the address, because the login page would use up a message.
    query = urlencode({"next": page_of_the_form(request) or request.get_full_path(), _MARK: 1})
    return redirect(f"{reverse('admin:login')}?{query}")


def explain_after_login(request: HttpRequest) -> None:
    if _MARK in request.GET:
        messages.warning(request, _EXPIRED)


def back_to(request: HttpRequest, page: str) -> HttpResponse:
    messages.warning(request, _OLD_PAGE)
    return redirect(page)


def page_of_the_form(request: HttpRequest) -> str | None:
    """Return the path and query of the admin page from which this request was sent, if the browser says."""
    try:
        page = urlsplit(request.headers.get("Referer", ""))
    except ValueError:
        return None
    if page.netloc != request.get_host() or not page.path.startswith(reverse("admin:index")):
        return None
    return f"{page.path}?{page.query}" if page.query else page.path
