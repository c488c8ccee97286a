"""Builds the API's URL patterns. The middleware removes a trailing slash before they are matched."""

from django.urls import URLPattern, path, register_converter
from django.urls.converters import StringConverter

from games.http.views import Resource


class AnyCaseId(StringConverter):
    regex = "[0-9a-fA-F]{8}(?:-[0-9a-fA-F]{4}){3}-[0-9a-fA-F]{12}"

    def to_python(self, value: str) -> str:
        return value.lower()


class AnyText(StringConverter):
    """Matches slashes and control characters too, so that the view can explain what is wrong."""

    regex = r"[\s\S]+"


register_converter(AnyText, "text")
register_converter(AnyCaseId, "match")
register_converter(AnyCaseId, "id")


def route(pattern: str, view: type[Resource]) -> URLPattern:
    return path(f"api/v1/{pattern}", view.as_view())
