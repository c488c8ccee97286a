"""What an operator's monitors see."""

import httpx

from tests.support.client import connect


def health(url):
    with connect(url) as http:
        return http.get(f"{url}/healthz")


def parts_at_fault(url):
    response = health(url)
    if response.status_code == 503:
        return {"database"}
    assert response.json()["status"] == ("degraded" if "faults" in response.json() else "ok")
    return {fault["part"] for fault in response.json().get("faults", [])}


def own_health(process):
    return httpx.get(process.metrics_url.replace("/metrics", "/healthz"), trust_env=False, timeout=30)


def on_computers_turn(person, **body):
    """A new match. It stays on that turn only if no worker runs."""
    match = person.create(turn_seconds=None, **body)
    return person.move(match) if match["you"]["legal_moves"] else match
