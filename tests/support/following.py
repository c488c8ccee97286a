"""Clients that keep playing and following whatever happens to the servers."""

import time
from contextlib import suppress

import httpx

from tests.support.client import updates_in


class Follower:
    """Plays a seat from its stream, reconnecting to any of `urls` and resending, as a client should."""

    def __init__(self, person, match, urls, chance, drop=0.0, pause=lambda: None):
        self.person, self.match, self.urls, self.chance = person, match, urls, chance
        self.drop, self.pause = drop, pause
        self.events, self.updates, self.acknowledged = [], [], {}
        self._ends = time.monotonic() + 200

    def run(self):
        while not (self.updates and self.updates[-1]["match"]["status"] == "finished"):
            self._follow()
        return self

    def _url(self, tail):
        assert time.monotonic() < self._ends, "the match never ended"
        return f"{self.chance.choice(self.urls)}/api/v1/matches/{self.match['id']}/{tail}"

    def _follow(self):
        headers = self.person.headers | {"Last-Event-ID": str(len(self.events))}
        try:
            with self.person.http.stream("GET", self._url("stream"), headers=headers) as response:
                assert response.status_code in (200, 503)
                for update in updates_in(response) if response.status_code == 200 else ():
                    self.events += update["events"]
                    self.updates.append(update)
                    if legal := update["match"]["you"]["legal_moves"]:
                        self._play(update["match"]["turn"]["number"], self.chance.choice(legal))
                    if self.chance.random() < self.drop:
                        return
        except httpx.TransportError:
            pass
        time.sleep(0.05)

    def _play(self, turn, move):
        if turn in self.acknowledged:
            return
        self.pause()
        while True:
            with suppress(httpx.TransportError):
                response = self.person.request("POST", self._url("moves"), json={"turn": turn, "move": move})
                if response.status_code == 200:
                    self.acknowledged[turn] = move
                    return
                assert response.status_code == 503, response.text
            time.sleep(0.1)

    def check(self):
        """Assert that the stream gave the whole log once and in order, with just the acknowledged moves."""
        assert self.events == self.person.events(self.match)
        assert [event["seq"] for event in self.events] == list(range(1, len(self.events) + 1))
        assert self.events[-1]["type"] == "match_ended"
        seat = self.updates[-1]["match"]["you"]["seat"]
        own = [event for event in self.events if event["type"] == "move_made" and event["seat"] == seat]
        assert [(event["turn"], event["move"]) for event in own] == list(self.acknowledged.items())
