"""Reading settings from environment variables, with errors that name the variable."""

import difflib
import os
import re
from ipaddress import ip_network

from django.core.exceptions import ImproperlyConfigured

_SWITCH = {"on": True, "1": True, "true": True, "off": False, "0": False, "false": False}
_HOST_NAME = re.compile(r"\*|[a-z0-9_.-]+|\[[a-f0-9:.]+\]", re.IGNORECASE)
_MOST_DIGITS = 12

_known = {"SEPTICA_DATA_DIR", "SEPTICA_METRICS"}


def text(name: str, default: str = "") -> str:
    _known.add(name)
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).replace(",", " ").split()


def networks(name: str) -> list[str]:
    """Read a list of addresses and networks, or `*` for all."""
    for word in words(name):
        try:
            ip_network("::/0" if word == "*" else word)
        except ValueError as error:
            raise ImproperlyConfigured(f"{name} must list addresses or networks: {error}.") from None
    if "*" in words(name) and words(name) != ["*"]:
        raise ImproperlyConfigured(f"{name} must be either * or a list of addresses and networks.")
    return words(name)


def host_names(name: str, default: str) -> list[str]:
    for word in words(name, default):
        if not _HOST_NAME.fullmatch(word):
            raise ImproperlyConfigured(
                f"{name} must list names such as example.org, with no scheme or port, not {word!r}."
            )
    return words(name) or [default]


def push_hosts(name: str, default: str) -> list[str]:
    hosts = text(name, default).lower().replace(",", " ").split()
    for host in hosts:
        if not re.fullmatch(r"\.?[a-z0-9-]+(\.[a-z0-9-]+)*(:[0-9]{1,5})?", host):
            raise ImproperlyConfigured(f"{name} must list hosts, such as .push.apple.com, not {host!r}.")
    return hosts


def switch(name: str, default: bool) -> bool:
    value = text(name).lower()
    if value and value not in _SWITCH:
        raise ImproperlyConfigured(f"{name} must be on or off, not {value!r}.")
    return _SWITCH.get(value, default)


def count(name: str, default: int, least: int = 1) -> int:
    number = _positive(name, text(name, str(default)), "a whole number above 0")
    if number < least:
        raise ImproperlyConfigured(f"{name} must be at least {least}, not {number}.")
    return number


def rate(name: str, default: str) -> tuple[int, int]:
    """Read a rate that is written as `COUNT/SECONDS`."""
    times, _, seconds = text(name, default).partition("/")
    form = f"COUNT/SECONDS, such as {default}"
    return _positive(name, times, form), _positive(name, seconds, form)


def refuse_misspelt() -> None:
    """Refuse a variable whose name is close to a setting's. Call this after all settings are read.

    A name that resembles no setting is allowed, because it may belong to another program.
    """
    prefix = "SEPTICA_"
    ours = [name.removeprefix(prefix) for name in _known if name.startswith(prefix)]
    for name in sorted(os.environ.keys() - _known):
        like = name.startswith(prefix) and difflib.get_close_matches(name.removeprefix(prefix), ours, 1, 0.85)
        if like:
            raise ImproperlyConfigured(f"{name} is not a setting. Did you mean {prefix}{like[0]}?")


def _positive(name: str, value: str, form: str) -> int:
    if not value.strip().isdecimal() or len(value) > _MOST_DIGITS or int(value) == 0:
        raise ImproperlyConfigured(f"{name} must be {form}, not {text(name)!r}.")
    return int(value)
