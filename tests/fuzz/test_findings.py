"""What long runs have found. The client holds each answer to the document."""

from tests.support.client import ok, refused


def test_the_key_of_a_private_match_that_you_gave_up_gets_a_documented_404(ana):
    def create():
        return ana.request("POST", "/matches", {"Idempotency-Key": "k"}, json={"players": 4})

    ok(ana.command(ok(create(), 201), "leave"))
    refused(create(), 404, "not_found")
