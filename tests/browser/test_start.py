import json
import re

from playwright.sync_api import expect

from tests.browser.playing import LEGAL, api, choose, match_of, press, start_against_computer
from tests.support.processes import ROOT

TABLE = ROOT / "septica_server" / "static" / "table"


def test_the_page_follows_the_browsers_language_until_it_is_switched(server, open_page, axe):
    page = open_page(server.url, locale="ro-RO")
    expect(page.get_by_role("button", name="Joc rapid")).to_be_visible()
    axe(page)

    press(page, "Română")
    axe(page)
    press(page, "English")
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()
    page.reload()
    page.get_by_role("link", name="Rules").click()

    expect(page.get_by_role("heading", name="Taking a trick")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "en")
    axe(page)


def test_the_forms_are_accessible_and_no_wider_than_a_phone(server, open_page, axe):
    page = open_page(server.url, locale="ro-RO")
    for route, title in (("computer", "Cu calculatorul"), ("friends", "Cu prietenii"), ("", "Șeptică")):
        page.goto(f"{server.url}/#/{route}")
        expect(page.get_by_role("heading", name=title)).to_be_focused()
        assert page.evaluate("document.documentElement.scrollWidth") == 360
        axe(page)


def test_a_guest_takes_a_name_and_is_then_deleted(server, open_page, axe, forgive):
    # The request that waits for their news ends with them.
    forgive("/activity")
    page = open_page(server.url)
    press(page, "Guest")
    page.get_by_label("Your name").fill("Ștefan")
    press(page, "Save")
    press(page, "Ștefan")
    page.get_by_label("Your name").fill("Ilinca")
    axe(page)
    press(page, "Save")
    press(page, "Ilinca")
    assert api(page, "/players/me")["name"] == "Ilinca"

    press(page, "Delete my profile")
    expect(page.get_by_role("dialog")).to_contain_text("cannot be undone")
    with page.expect_response("**/players/me") as answer:
        press(page, "Delete my profile")

    assert (answer.value.request.method, answer.value.ok) == ("DELETE", True)
    expect(page.get_by_role("button", name="Guest")).to_be_visible()


def test_a_dead_token_is_replaced_by_a_new_guest_only_when_the_person_says_so(server, open_page, forgive):
    forgive("401")
    page = open_page(server.url)
    page.evaluate("localStorage.setItem('septica.token', 'revoked')")
    page.reload()

    press(page, "Go on as a new guest")
    start_against_computer(page)

    expect(page.locator(LEGAL)).to_have_count(4)


def test_an_unknown_invitation_is_explained(server, open_page, console_errors, axe):
    page = open_page(f"{server.url}/#/friends")
    page.get_by_label("Have a code?").fill("zzzz-zzzz")
    press(page, "Join")

    expect(page.get_by_role("heading", name="That did not work")).to_be_visible()
    assert "404" in console_errors.pop()
    axe(page)
    press(page, "Home")
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()


def test_a_blank_name_is_not_saved_in_silence(server, open_page, someone):
    page = open_page(server.url, person=someone("Ana"))
    press(page, "Ana")
    page.get_by_label("Your name").fill("   ")
    press(page, "Save")

    expect(page.get_by_role("alert")).to_have_text("Type a name first.")


def test_the_set_up_screen_remembers_the_last_choice(server, open_page):
    choices = {"Players": "4", "Match length": "Best of 5", "Level": "Beginner", "Style": "Mixed"}
    page = open_page(f"{server.url}/#/computer")
    for group, option in choices.items():
        choose(page, group, option)

    page.reload()
    press(page, "Play")

    expect(page.locator(".seat")).to_have_count(4)
    match = match_of(page)
    bots = [seat["bot"] for seat in match["seats"][1:]]
    assert (match["target"], {bot["level"] for bot in bots}) == (3, {"beginner"})
    assert len({bot["style"] for bot in bots}) == 3


def test_the_home_screen_asks_no_other_origin_for_anything(server, open_page):
    page = open_page(server.url)
    expect(page.get_by_role("button", name="Quick match")).to_be_visible()

    loaded = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")

    assert loaded
    assert [name for name in loaded if not name.startswith(f"{server.url}/")] == []


def test_romanian_counts_in_its_three_forms_and_no_word_is_defined_twice(server, open_page):
    page = open_page(server.url, locale="ro-RO")
    expect(page.get_by_role("button", name="Joc rapid")).to_be_visible()
    files = [path.name for path in (TABLE / "js/text/words").iterdir()]

    counted, keys = page.evaluate(
        """async files => {
            const { t } = await import('/static/table/js/text/language.js');
            const load = name => import(`/static/table/js/text/words/${name}`);
            const subjects = await Promise.all(files.map(load));
            const keys = subjects.flatMap(({ words }) => Object.keys(words()));
            return [[0, 1, 2, 19, 20, 101].map(t.points), keys];
        }""",
        files,
    )

    assert counted == ["0 puncte", "1 punct", "2 puncte", "19 puncte", "20 de puncte", "101 puncte"]
    assert len(keys) == len(set(keys))


def test_the_table_can_be_installed(server, open_page):
    page = open_page(server.url)
    devtools = page.context.new_cdp_session(page)

    manifest = devtools.send("Page.getAppManifest")
    obstacles = devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]

    assert (manifest["errors"], json.loads(manifest["data"])["name"]) == ([], "Șeptică")
    # Every test's profile is a private one.
    assert {obstacle["errorId"] for obstacle in obstacles} <= {"in-incognito"}
    for icon in json.loads(manifest["data"])["icons"][1:]:
        size = page.evaluate(
            """src => fetch(src).then(answer => answer.blob()).then(createImageBitmap)
                .then(({width, height}) => `${width}x${height}`)""",
            icon["src"],
        )
        assert size == icon["sizes"]


def test_a_banned_player_is_told_so_and_is_themselves_again_afterwards(
    server, open_page, someone, forgive, axe
):
    forgive("401")
    ana = someone("Ana")

    def operator(action, *more):
        arguments = ", ".join(map(repr, (ana.id, *more)))
        call = f"from games.players import services; services.{action}({arguments})"
        server.manage("shell", "--no-imports", "-c", call)

    operator("ban", "2099-03-04T12:00Z")
    page = open_page(server.url, person=ana)
    expect(page.locator(".banned")).to_contain_text("has banned your profile. The ban ends: March 4, 2099")
    axe(page)
    press(page, "Quick match")
    expect(page.locator("#toast")).to_contain_text("has banned your profile")
    page.get_by_role("link", name="Your matches").click()
    expect(page.locator(".page .panel")).to_contain_text("has banned your profile")

    operator("unban")

    expect(page.get_by_role("heading", name="Your matches")).to_be_visible()
    assert api(page, "/players/me")["id"] == ana.id


def test_no_romanian_sentence_has_a_known_slip():
    sources = [ROOT / "games" / "locale" / "ro.po"]
    slip = re.compile(r'tăietur|\b[Îî]n \d(, \d)* (și|sau) \d|Cel mai bine:|Ții mâna|"(Prima|Scoși)"')

    assert [
        (path.name, found[0]) for path in sources if (found := slip.search(path.read_text("utf-8")))
    ] == []
