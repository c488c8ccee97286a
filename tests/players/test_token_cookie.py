from django.test import Client

from tests.support.client import refused

URL = "/saved-token"


def test_the_cookie_gives_the_token_back_to_this_origin_alone():
    browser = Client(enforce_csrf_checks=True)
    assert browser.get(URL).json() == {"token": None}
    assert browser.put(URL, headers={"Authorization": "Bearer a;b"}).status_code == 400

    saved = browser.put(URL, headers={"Authorization": "Bearer sep_a-b"}, secure=True)
    cookie = saved.cookies["septica_token"]
    flags = [cookie[name] for name in ("httponly", "secure", "samesite", "path", "max-age")]
    assert flags == [True, True, "Strict", URL, 400 * 24 * 3600]
    answer = browser.get(URL, headers={"Origin": "https://other.example"})
    assert answer.json() == {"token": "sep_a-b"}
    assert "no-store" in answer["Cache-Control"]
    preflight = browser.options(URL, headers={"Access-Control-Request-Method": "PUT"})
    assert not any("Access-Control-Allow-Origin" in each for each in (answer, preflight))

    browser.delete(URL)
    assert browser.get(URL).json() == {"token": None}


def test_the_api_does_not_take_the_cookie_for_a_token(http, ana):
    cookie = Client().put(URL, headers=ana.headers).cookies["septica_token"]
    refused(
        http.get("/players/me", headers={"Cookie": f"septica_token={cookie.value}"}), 401, "unauthenticated"
    )
