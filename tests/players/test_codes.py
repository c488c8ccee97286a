"""Codes as people paste them."""

from urllib.parse import quote

from tests.support.client import Person, connect, ok, refused


def pastings(code, route):
    link = f"https://septica.example/#/{route}/{code}"
    return [
        f'"{code[:4]}-{code[4:]}".',
        f"{code}\u200b",
        f"\u2066`{code.lower()}`\u2069\n",
        f"„{code[:2]}\u00ad{code[2:]}”\ufe0f\u3164",
        "".join(chr(ord(char) + 0xFEE0) for char in code),
        link,
        f"Come and play: <{link}>. See you at 8!",
        f"[the table]({link}/)",
        f"septica.example/?fbclid=Ab1#/{route}/{code[:3]}\u200b{code[3:]}?utm_source=chat",
        f"https://chat.example/out?u={quote(link, safe='')}&h=1",
    ]


def test_a_join_code_is_read_however_it_is_pasted(server):
    with connect(server.url) as http:
        ana, bogdan = Person(http), Person(http)
        match = ana.create(players=3)
        for text in pastings(match["code"], "join"):
            assert ok(bogdan.get(f"/invitations/{quote(text, safe='')}"))["id"] == match["id"]
            assert ok(bogdan.post("/matches/join", code=text))["id"] == match["id"]
        for text in ("", "…", match["code"][:-1], f"{match['code']}2"):
            refused(bogdan.post("/matches/join", code=text), 404, "not_found")


def test_link_codes_and_recovery_codes_are_read_however_they_are_pasted(http, ana):
    recovery = ok(ana.post("/players/me/recovery-code"), 201)["code"]
    for text in pastings(recovery, "sign-in"):
        assert ok(http.post("/players/sign-in", json={"code": text}), 201)["id"] == ana.id
    link = ok(ana.post("/players/me/link-code"), 201)["url"]
    assert ok(http.post("/players/sign-in", json={"code": f"({link})."}), 201)["id"] == ana.id
