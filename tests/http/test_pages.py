"""What every paged list has in common."""

from urllib.parse import parse_qs, urlsplit

from tests.support.client import ok, refused
from tests.support.contract import document
from tests.support.worker import play_on


def test_every_page_has_a_next_cursor():
    schemas = document()["components"]["schemas"]
    pages = {name: schema for name, schema in schemas.items() if "next" in schema.get("properties", {})}
    assert "MatchList" in pages
    assert [name for name, schema in pages.items() if "next_cursor" not in schema["required"]] == []


def test_the_next_cursor_leads_through_a_list(ana):
    made = [ana.create()["id"] for _ in range(5)]
    pages = [ok(ana.get("/matches", limit=2))]
    while cursor := pages[-1]["next_cursor"]:
        assert parse_qs(urlsplit(pages[-1]["next"]).query)["cursor"] == [cursor]
        pages.append(ok(ana.get("/matches", limit=2, cursor=cursor)))
    assert [match["id"] for page in pages for match in page["results"]] == made[::-1]
    assert "next_cursor" in refused(ana.get("/matches", cursor=pages[0]["next"]), 400, "invalid")["detail"]


def test_the_lobby_lists_public_matches_of_every_status(http, ana):
    public = {"visibility": "public", "bots": [{"level": "beginner"}]}
    play_on([ana], ana.create(**{**public, "visibility": "private"}))
    by_status = {
        "finished": play_on([ana], ana.create(**public)),
        "abandoned": ok(ana.command(ana.create(**public), "leave")),
        "playing": ana.create(**public),
        "waiting": ana.create(visibility="public"),
    }
    for status, match in by_status.items():
        assert [each["id"] for each in ok(http.get(f"/lobby?status={status}"))["results"]] == [match["id"]]
    assert [each["status"] for each in ok(http.get("/lobby"))["results"]] == ["waiting", "playing"]


def test_a_route_that_takes_no_field_says_so(ana):
    match = ana.create()
    for answer in (ana.get("/players/me", colour="red"), ana.command(match, "leave", colour="red")):
        [error] = refused(answer, 400, "invalid")["errors"]
        assert (error["field"], error["detail"]) == ("colour", "Unknown field. No field is accepted here.")
