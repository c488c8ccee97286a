"""Every catalogue holds exactly the messages that the code has, translated and with the same placeholders."""

import re

import pytest
from babel.messages.catalog import Catalog

from games.language import CATALOGUES
from tests.translations import catalogues


@pytest.fixture(scope="module")
def template():
    return catalogues.extract()


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.name)
def test_a_catalogue_is_complete_and_up_to_date(path, template):
    faults = list(catalogues.faults(catalogues.read(path), template))
    assert not faults, "Run `make messages`, and translate what it lists:\n" + "\n".join(faults)


@pytest.mark.parametrize("path", sorted(CATALOGUES.glob("*.po")), ids=lambda path: path.name)
def test_a_catalogue_is_named_by_a_code_that_fits_a_push_subscription(path):
    assert re.fullmatch("[a-z]{2}", path.stem)


def test_no_message_escapes_the_extraction():
    # Babel passes over a call inside another's arguments, and an f-string or a template.
    call = re.compile(r"""(?<![\w.])(_|n?p?gettext|Text(\.(plural|in_context)\w*)?)\(\s*f?["'`]""")
    missed = [
        path.name
        for method, keywords, path in catalogues.sources()
        if (calls := len(call.findall(path.read_text("utf-8"))))
        and path.name not in ("gettext.js", "language.py")
        and calls != len(catalogues.messages_in(method, keywords, path))
    ]
    assert missed == []


SEAT, POINTS = "Seat {seat} is taken.", ("{count} point", "{count} points")


@pytest.mark.parametrize(
    ("message", "translation", "details", "fault"),
    [
        (SEAT, "Locul {seat} este ocupat.", {}, None),
        (SEAT, "", {}, "missing"),
        (SEAT, "Locul {seat} este ocupat.", {"context": "another"}, "missing"),
        (SEAT, "Locul {seat} este ocupat.", {"flags": ["fuzzy"]}, "out of date"),
        (SEAT, "Locul {seat} este ocupat.", {"locations": [("table.js", None)]}, "out of date"),
        (SEAT, "Locul este ocupat.", {}, "placeholders differ"),
        (SEAT, "Locul {loc} este ocupat.", {}, "placeholders differ"),
        (SEAT, "Locul {seat} {loc} este ocupat.", {}, "placeholders differ"),
        (SEAT, "Locul {seat este ocupat.", {}, "placeholders differ"),
        (POINTS, ("un punct", "{count} puncte", "{count} de puncte"), {}, None),
        (POINTS, ("un punct", "", "{count} de puncte"), {}, "missing"),
        (POINTS, ("un punct", "{count} puncte", "multe puncte"), {}, "placeholders differ"),
        (POINTS, ("{n} punct", "{count} puncte", "{count} de puncte"), {}, "placeholders differ"),
    ],
)
def test_the_check_finds_each_kind_of_fault(message, translation, details, fault):
    template, catalogue = Catalog(), Catalog("ro")
    template.add(message)
    catalogue.add(message, translation, **details)
    assert next(catalogues.faults(catalogue, template), "").partition(":")[0] == (fault or "")


def test_the_check_finds_a_message_that_the_code_has_dropped():
    catalogue = Catalog("ro")
    catalogue.add("Gone", "Dus")
    assert list(catalogues.faults(catalogue, Catalog())) == ["no longer used: 'Gone'"]
