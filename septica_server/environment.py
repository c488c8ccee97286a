"""Reading settings from environment variables, with errors that name the variable."""

import os

from django.core.exceptions import ImproperlyConfigured

_SWITCH = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False}


def text(name: str, default: str = "") -> str:
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH.get(value, default)


def count(name: str, default: int) -> int:
    return _positive(name, text(name, str(default)), "a whole number above 0")


def rate(name: str, default: str) -> tuple[int, int]:
    """`COUNT/SECONDS`."""
    times, _, seconds = text(name, default).partition("/")
    form = f"COUNT/SECONDS, such as {default}"
    return _positive(name, times, form), _positive(name, seconds, form)


def _positive(name: str, value: str, form: str) -> int:
    if not value.strip().isdecimal() or int(value) == 0:
        raise ImproperlyConfigured(f"{name} must be {form}, not {text(name)!r}.")
    return int(value)
