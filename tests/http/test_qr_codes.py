"""QR codes for the browser's addresses."""

import pytest
import segno

from tests.support.client import ok, refused


def test_a_qr_code_holds_the_address_of_the_screen(http):
    answer = ok(http.get("/qr-code", params={"screen": "enter/K7M2QX9P?partner=AB23CD"}))

    assert answer["url"] == f"{http.base_url.join('/')}#/enter/K7M2QX9P?partner=AB23CD"
    assert answer["qr"] == segno.make_qr(answer["url"]).svg_data_uri(light="#fff", omitsize=True)


@pytest.mark.parametrize("screen", ["", "https://example.org/", "join/A B", "join/ș", "join/A\n", "a" * 65])
def test_anything_but_a_screen_is_refused_by_name(http, screen):
    problem = ok(http.get("/qr-code", params={"screen": screen}), 400)

    assert [error["field"] for error in problem["errors"]] == ["screen"]


def test_qr_codes_count_as_drawn_cards(http, settings):
    settings.RATES = settings.RATES | {"drawn_cards": (7, 60)}
    ok(http.get("/qr-code?screen=rules"))

    assert refused(http.get("/qr-code?screen=rules"), 429, "rate_limited")["limit"] == "drawn_cards"
