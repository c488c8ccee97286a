"""The public Python. At a release, store what this module prints as `public_python-VERSION.json`."""

import inspect
import json
import os
import pkgutil
from dataclasses import is_dataclass
from importlib import import_module

import django

MODULES = ("bots.players", "games.models")


def parameters_of(function):
    """Each as its name, its kind, and whether it may be left out."""
    parameters = inspect.signature(function).parameters.values()
    return [[each.name, each.kind.name, each.default is not each.empty] for each in parameters]


def _members(kind):
    for name, member in vars(kind).items():
        if not name.startswith("_") and isinstance(member, property | classmethod) | inspect.isfunction(
            member
        ):
            yield name, None if isinstance(member, property) else parameters_of(getattr(kind, name))


def _describe(module):
    for name, value in vars(module).items():
        path = f"{module.__name__}:{name}"
        if name.startswith("_") or inspect.ismodule(value):
            continue
        if not (inspect.isclass(value) or inspect.isfunction(value)):
            if name.isupper() and f"\n{name}" in inspect.getsource(module):
                yield path, None
        elif value.__module__.startswith(module.__name__):
            yield path, parameters_of(value) if inspect.isfunction(value) or is_dataclass(value) else None
            if is_dataclass(value):
                yield from ((f"{path}.{member}", parameters) for member, parameters in _members(value))


def public_python():
    engine = import_module("games.engine")
    names = [found.name for found in pkgutil.walk_packages(engine.__path__, "games.engine.")]
    return dict(sorted(pair for name in (*names, *MODULES) for pair in _describe(import_module(name))))


if __name__ == "__main__":
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "septica_server.settings")
    django.setup()
    print("{\n" + ",\n".join(f"{json.dumps(k)}: {json.dumps(v)}" for k, v in public_python().items()) + "\n}")
