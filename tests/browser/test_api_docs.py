"""/api/docs, as the author of a client uses it."""

import pytest
from playwright.sync_api import expect

from tests.support.client import connect, ok
from tests.support.contract import document

OPERATIONS = [operation for methods in document()["paths"].values() for operation in methods.values()]


@pytest.fixture
def page(open_page, server):
    return open_page(f"{server.url}/api/docs", hurry=False, viewport={"width": 1280, "height": 900})


def unfold(page, operation_id):
    block = page.locator(f".opblock[id$='-{operation_id}']")
    block.locator(".opblock-summary-control").click()
    expect(block.get_by_role("button", name="Try it out")).to_be_visible()
    return block


def test_every_operation_shows_its_id(page):
    shown = page.locator(".opblock-summary-operation-id:visible")
    expect(shown).to_have_count(len(OPERATIONS))
    assert sorted(shown.all_inner_texts()) == sorted(operation["operationId"] for operation in OPERATIONS)


def test_an_operation_begins_with_its_error_codes(page):
    [move] = [operation for operation in OPERATIONS if operation["operationId"] == "make_move"]
    codes = [code for response in move["responses"].values() for code in response.get("x-error-codes", [])]
    errors = unfold(page, "make_move").locator(".opblock-description p", has_text="Errors:")
    expect(errors.locator("code")).to_have_text(codes)
    expect(errors).to_contain_text("422 illegal_move")


def test_the_token_outlasts_a_reload(page, server):
    with connect(server.url) as http:
        token = ok(http.post("/players", json={"name": "Ilinca"}), 201)["token"]
    page.locator(".auth-wrapper").get_by_role("button", name="Authorize").click()
    form = page.locator(".auth-container", has_text="create_player")
    form.get_by_role("textbox").fill(token)
    form.get_by_role("button", name="Apply credentials").click()
    expect(form.get_by_text("Authorized")).to_be_visible()

    page.reload()

    me = unfold(page, "get_me")
    me.get_by_role("button", name="Try it out").click()
    me.get_by_role("button", name="Execute").click()
    expect(me.locator(".live-responses-table")).to_contain_text("Ilinca")


def test_only_the_stream_warns_and_does_so_above_its_button(page):
    stream = unfold(page, "stream_events")
    warning = stream.locator("blockquote")
    expect(warning).to_contain_text("shows nothing until the match is over")
    assert warning.bounding_box()["y"] < stream.get_by_role("button", name="Try it out").bounding_box()["y"]
    expect(unfold(page, "get_events").locator("blockquote")).to_have_count(0)
