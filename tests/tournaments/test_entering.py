"""Making, finding, entering and leaving a tournament."""

import pytest

from games.models import ForbiddenWord
from games.players import naming
from games.tournaments.services import entering
from tests.support.client import Person, at_once, ok, refused
from tests.support.tournaments import Cup, names_in


def test_a_tournament_needs_only_a_name(ana):
    response = ana.post("/tournaments", name="  Cupa   de vineri ")
    made = ok(response, 201)
    assert response.headers["Location"] == f"/api/v1/tournaments/{made['id']}"
    defaults = {
        "format": "swiss",
        "team_size": 1,
        "rounds": 5,
        "target": 2,
        "turn_seconds": 60,
        "visibility": "private",
        "kind": "person",
        "starts_at": None,
        "check_in_seconds": 180,
        "round_seconds": None,
        "break_seconds": 30,
        "status": "open",
        "round": 0,
        "entries": 0,
        "you": {"organiser": True, "entry": None, "partner_code": None, "match_id": None},
    }
    assert {name: made[name] for name in defaults} == defaults
    assert ok(ana.get(f"/tournaments/{made['id']}")) == made


def test_bad_settings_are_refused_by_name(ana):
    for field, body in [
        ("name", {"name": " \u200b "}),
        ("name", {"name": "x" * 81}),
        ("rounds", {"format": "knockout", "rounds": 3}),
        ("turn_seconds", {"turn_seconds": None}),
        ("rules.sides", {"team_size": 2, "rules": {"sides": 4}}),
        ("starts_at", {"starts_at": "2001-01-01T00:00:00Z"}),
        ("starts_at", {"starts_at": "9999-12-31T23:59:59-10:00"}),
        ("starts_at", {"starts_at": "2030-01-01T19:00"}),
        ("round_seconds", {"round_seconds": 59}),
    ]:
        problem = refused(ana.post("/tournaments", **{"name": "Cup", **body}), 400, "invalid")
        assert [error["field"] for error in problem["errors"]] == [field]


def test_an_idempotency_key_gives_the_same_tournament_even_after_its_start_time(ana, bogdan, later):
    def create(person, name="Cup"):
        body = {"name": name, "starts_at": "2030-01-01T02:10:00+02:00"}
        return person.request("POST", "/tournaments", {"Idempotency-Key": "k"}, json=body)

    first = ok(create(ana), 201)
    assert first["starts_at"] == first["next_round_at"] == "2030-01-01T00:10:00.000Z"
    assert ok(create(bogdan), 201)["id"] != first["id"]
    later(3600)
    assert ok(create(ana), 201)["id"] == first["id"]
    refused(create(ana, "Another"), 409, "idempotency_conflict")


def test_a_private_tournament_is_seen_only_by_those_in_it_or_with_its_code(http, ana, bogdan, club):
    cup = Cup(ana)
    for what in ("", "/entries", "/pairings", "/standings", "/standings.csv"):
        for reader in (bogdan, club.api, http):
            refused(reader.get(cup.path + what), 404, "not_found")
    refused(cup.command("start", bogdan), 404, "not_found")
    assert ok(bogdan.get(f"/tournament-codes/{cup.code.lower()}"))["you"]["entry"] is None
    joined = ok(bogdan.post("/tournaments/join", code=f" “{cup.code[:4].lower()}-{cup.code[4:]}”. "))
    assert (joined["entries"], joined["code"], joined["you"]["entry"]["name"]) == (1, cup.code, "Bogdan")
    assert ok(cup.join(bogdan)) == joined == cup.see(bogdan)
    for command in ("start", "cancel"):
        refused(cup.command(command, bogdan), 403, "not_organiser")
    refused(bogdan.post(f"{cup.path}/entries", members=[{"bot": {}}]), 403, "not_organiser")
    refused(http.post(f"{cup.path}/entries", json={"members": [{"bot": {}}]}), 401, "unauthenticated")
    ok(cup.join(club.member("m")))
    assert cup.see(club.api)["code"] is None


def test_lists_show_public_tournaments_a_players_and_your_own(http, ana, bogdan):
    private, entered, other = Cup(ana), Cup(ana, visibility="public"), Cup(ana, visibility="public")
    for cup in (private, entered):
        ok(cup.join(bogdan))
    ok(other.command("cancel"))

    def listed(reader, query):
        return [each["id"] for each in ok(reader.get(f"/tournaments?{query}"))["results"]]

    assert listed(http, "") == [other.id, entered.id]
    assert listed(http, "status=open") == listed(ana, f"player={bogdan.id}") == [entered.id]
    assert listed(bogdan, "mine=true") == [entered.id, private.id]
    assert listed(ana, "mine=true") == [other.id, entered.id, private.id]
    assert listed(http, f"cursor={ok(http.get('/tournaments?limit=1'))['next_cursor']}") == [entered.id]
    refused(http.get("/tournaments?mine=true"), 401, "unauthenticated")
    refused(http.post("/tournaments", json={"name": "Cup"}), 401, "unauthenticated")


def test_partners_find_each_other_by_a_code_and_sit_opposite(http, ana, bogdan):
    cup, carmen, dan = Cup(ana, team_size=2), Person(http, "Carmen"), Person(http, "Dan")
    code = ok(cup.join(ana))["you"]["partner_code"]
    refused(cup.join(bogdan, partner_code="WRONG"), 404, "not_found")
    assert ok(cup.join(bogdan))["entries"] == 2
    joined = ok(cup.join(bogdan, partner_code=code.lower()))
    assert (joined["entries"], joined["you"]["entry"]["name"], joined["you"]["partner_code"]) == (
        1,
        "Ana & Bogdan",
        None,
    )
    assert ok(cup.join(bogdan, partner_code=code)) == joined
    refused(cup.join(carmen, partner_code=code), 409, "pair_full")
    other_code = ok(cup.join(carmen, name="Șeptarii"))["you"]["partner_code"]
    refused(cup.join(ana, partner_code=other_code), 409, "already_entered")
    ok(cup.join(dan, partner_code=other_code))
    ok(cup.command("withdraw", dan))
    assert cup.see(carmen)["you"]["partner_code"] == other_code

    cup.start()
    assert names_in(cup.pairing_of("Șeptarii")) == ["Ana & Bogdan", "Șeptarii"]
    seats = cup.check_in(carmen)["seats"]
    people = [(seat["player"] or seat["invited"] or {}).get("name") for seat in seats]
    assert (people, seats[3]["bot"]["level"]) == (["Ana", "Carmen", "Bogdan", None], "medium")


def test_only_the_right_kind_of_player_may_enter(http, ana):
    bot = Person(http, "Bot", kind="bot")
    refused(Cup(ana).join(bot), 403, "wrong_kind")
    refused(Cup(ana, kind="bot").join(ana), 403, "wrong_kind")
    mixed = Cup(ana, kind="any")
    assert [ok(mixed.join(each))["entries"] for each in (ana, bot)] == [1, 2]


def test_whoever_leaves_before_the_start_may_come_back_but_not_whoever_was_removed(ana, bogdan):
    cup = Cup(ana, format="knockout", visibility="public")
    refused(cup.command("withdraw", bogdan), 403, "not_entered")
    ok(cup.join(bogdan))
    assert ok(cup.command("withdraw", bogdan))["entries"] == 0
    entry = ok(cup.join(bogdan))["you"]["entry"]
    assert ana.request("DELETE", f"{cup.path}/entries/{entry['id']}").status_code == 204
    assert cup.all("entries") == cup.all("standings") == []
    refused(cup.join(bogdan), 403, "removed")
    refused(cup.command("start"), 409, "too_few_entries")


def test_computers_get_different_names_and_there_are_at_most_sixteen(ana):
    cup = Cup(ana)
    names = [ok(cup.add(None), 201)["name"] for _ in range(16)]
    assert names[:2] == ["Ileana", "Ileana 2"]
    assert [entry["name"] for entry in cup.all("entries", limit=5)] == names
    assert list(cup.table()) == [row["entry"]["name"] for row in cup.all("standings", limit=5)] == names
    refused(cup.add(None), 409, "tournament_full")
    refused(cup.add(None, None), 400, "invalid")
    refused(cup.add("someone"), 400, "invalid")


def test_an_app_enters_its_own_players_and_can_retry(club):
    cup = Cup(club.api, team_size=2)
    for name in "abc":
        club.member(name, name=name.upper())
    entry = ok(cup.add("a", "b"), 201)
    assert (entry["name"], ok(cup.add("b", "a"), 201)) == ("A & B", entry)
    refused(cup.add("a", "c"), 409, "already_entered")
    assert refused(cup.add("c", "stranger"), 400, "invalid")["errors"][0]["field"] == "members[1].external_id"
    refused(cup.add("c", "c"), 400, "invalid")
    assert [each["id"] for each in ok(club.api.get("/tournaments", mine=True))["results"]] == [cup.id]
    refused(cup.join(club.api), 401, "unauthenticated")


@pytest.mark.postgresql_only
def test_players_who_join_at_once_do_not_overfill_it(http, ana, monkeypatch):
    monkeypatch.setitem(entering.MOST_ENTRIES, "swiss", 3)
    cup, people = Cup(ana), [Person(http) for _ in range(6)]
    answers = at_once([lambda person=person: cup.join(person).status_code for person in people])
    assert (sorted(answers), cup.see()["entries"]) == ([200] * 3 + [409] * 3, 3)


def test_what_a_player_can_pile_up_is_limited(ana, bogdan, settings):
    def limit_of(response):
        return refused(response, 429, "rate_limited")["limit"]

    settings.MAX_ENTERED_TOURNAMENTS = 1
    settings.RATES = settings.RATES | {
        "new_tournaments": (6, 60),
        "entry_changes": (2, 60),
        "code_guesses": (1, 60),
    }
    cups = [Cup(ana, visibility="public") for _ in range(5)]
    assert limit_of(ana.post("/tournaments", name="Sixth")) == "open_tournaments"
    ok(cups[4].command("cancel"))
    ok(Cup(ana).command("cancel"))
    assert limit_of(ana.post("/tournaments", name="Seventh")) == "new_tournaments"
    ok(cups[0].join(bogdan))
    assert limit_of(cups[1].join(bogdan)) == "entered_tournaments"
    ok(cups[0].command("withdraw", bogdan))
    assert limit_of(cups[0].join(bogdan)) == "entry_changes"
    refused(bogdan.post("/tournaments/join", code="WRONG"), 404, "not_found")
    assert limit_of(bogdan.get("/tournament-codes/WRONG")) == "code_guesses"


def test_the_operators_rules_for_names_hold_for_tournaments_and_entries(ana, bogdan):
    ForbiddenWord.objects.create(word="prost")
    cup, name = Cup(ana), "P r 0 ș t"
    for response in (ana.post("/tournaments", name=name), cup.join(ana, name=name), cup.add(None, name=name)):
        assert refused(response, 400, "invalid")["errors"][0]["field"] == "name"
    ok(cup.join(bogdan, name="Rude"))
    naming.rename(bogdan.id, "Polite", by_operator=True)
    assert list(cup.table()) == ["Polite"]
    refused(cup.join(bogdan, name="Ruder"), 403, "name_locked")


def test_check_ins_count_towards_none_of_a_players_limits(ana, bogdan, settings):
    settings.MAX_OPEN_MATCHES = settings.MAX_WAITING_INVITATIONS = 1
    cups = [Cup(ana), Cup(ana)]
    for cup in cups:
        ok(cup.join(bogdan))
        cup.enter("B")
        cup.start()
    ana.create(invite=[{"player": bogdan.id}])
    invitations = ok(bogdan.get("/inbox"))["invitations"]
    assert len([bogdan.join(match) for match in invitations]) == 3


def test_a_partner_code_does_not_bring_a_removed_entry_back(http, ana, bogdan):
    cup = Cup(ana, team_size=2)
    cup.enter("A", "B")
    cup.start()
    late = ok(cup.join(bogdan))["you"]
    assert ana.request("DELETE", f"{cup.path}/entries/{late['entry']['id']}").status_code == 204
    assert cup.see(bogdan)["you"]["partner_code"] is None
    refused(cup.join(Person(http, "Carmen"), partner_code=late["partner_code"]), 404, "not_found")
