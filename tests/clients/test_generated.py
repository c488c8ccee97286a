"""The languages whose clients are generated, with validation on, but not compiled."""

import pytest

from tests.clients.languages import BUILDERS, COMMANDS, generate

EVENTS = {"kotlin": "Event.kt", "swift6": "Event.swift", "rust": "event.rs"}


def test_the_guide_has_a_command_for_each_language_and_no_other():
    assert COMMANDS.keys() == BUILDERS.keys() | EVENTS.keys()


@pytest.mark.parametrize("language", EVENTS)
def test_it_generates(language, server, tmp_path):
    generate(language, server, tmp_path)
    [event] = (tmp_path / "client").rglob(EVENTS[language])
    source = event.read_text(encoding="utf-8")
    assert "all_points" in source
    assert "HashMap" not in source, "a JSON library would read it as a map, and fill no field"
