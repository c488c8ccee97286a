"""Django's middleware, applied to pages only. The API has no sessions, and its answers hold secrets."""

from typing import Any

from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import FileResponse, HttpRequest
from django.middleware.common import CommonMiddleware
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_vary_headers
from django.utils.deprecation import MiddlewareMixin

from games.http.middleware import is_api

_compressed_files: dict[tuple[str, str], bytes] = {}


class PagesOnly(MiddlewareMixin):
    def __call__(self, request: HttpRequest) -> Any:
        return self.get_response(request) if is_api(request) else super().__call__(request)


class GZip(PagesOnly, GZipMiddleware):
    """Gzip that keeps 304 answers working.

    Compressing makes an ETag weak, and WhiteNoise recognises only the strong form when a client sends it
    back.
    """

    def __call__(self, request: HttpRequest) -> Any:
        held = request.META.get("HTTP_IF_NONE_MATCH", "")
        if not held.startswith("W/"):
            return super().__call__(request)
        request.META["HTTP_IF_NONE_MATCH"] = held.removeprefix("W/")
        response = super().__call__(request)
        if response.status_code == 304:
            response["ETag"] = held
            patch_vary_headers(response, ["Accept-Encoding"])
        return response

    def process_response(self, request: HttpRequest, response: Any) -> Any:
        # Django would give a 304 an empty gzip stream as its body, and would compress a range of a file.
        if response.status_code in (206, 304):
            return response
        is_file = isinstance(response, FileResponse) and "ETag" in response and request.method == "GET"
        response = super().process_response(request, response)
        if is_file and response.get("Content-Encoding") == "gzip":
            # Anyone may fetch a static file without limit, and compressing the largest takes 200 ms.
            key = (request.path_info, response["ETag"])
            if key not in _compressed_files:
                _compressed_files[key] = b"".join(response.streaming_content)
            response.streaming_content = [_compressed_files[key]]
        return response


class Sessions(PagesOnly, SessionMiddleware):
    pass


class Common(PagesOnly, CommonMiddleware):
    pass


class Authentication(PagesOnly, AuthenticationMiddleware):
    pass


class Messages(PagesOnly, MessageMiddleware):
    pass
