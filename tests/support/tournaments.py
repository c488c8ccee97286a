"""Making and running tournaments in tests."""

from tests.support.client import Person, ok


class Cup:
    """A tournament as its organiser sees it. The organiser is a Person, or a Club's `api`."""

    def __init__(self, organiser, **settings):
        self.organiser = organiser
        made = ok(organiser.post("/tournaments", **{"name": "Cup", "target": 1, **settings}), 201)
        self.id, self.code, self.path = made["id"], made["code"], f"/tournaments/{made['id']}"
        self.people = {}

    def see(self, person=None, **params):
        return ok((person or self.organiser).get(self.path, **params))

    def join(self, person, **body):
        return person.post("/tournaments/join", code=self.code, **body)

    def enter(self, *names, **body):
        """Enter a new guest with each name, and return them."""
        for name in names:
            self.people[name] = Person(self.organiser.http, name, **body)
            ok(self.join(self.people[name]))
        return [self.people[name] for name in names]

    def add(self, *members, **body):
        """Add an entry. A member is an external id, or None for a computer."""
        listed = [{"external_id": each} if each else {"bot": {"level": "beginner"}} for each in members]
        return self.organiser.post(f"{self.path}/entries", members=listed, **body)

    def command(self, name, person=None):
        return (person or self.organiser).post(f"{self.path}/{name}")

    def start(self):
        return ok(self.command("start"))

    def all(self, what, **params):
        rows, page = [], {"next_cursor": None}
        while True:
            cursor = {"cursor": page["next_cursor"]} if rows else {}
            page = ok(self.organiser.get(f"{self.path}/{what}", **{"limit": 100, **params, **cursor}))
            rows += page["results"]
            if not page["next_cursor"]:
                return rows

    def pairing_of(self, name):
        """Return the latest pairing of the entry with this name."""
        return [each for each in self.all("pairings") if name in names_in(each)][-1]

    def rule(self, pairing, winner, note="Ruled."):
        """Give a pairing to the entry with this name, or to nobody."""
        entry = next((each["id"] for each in pairing["entries"] if each["name"] == winner), winner)
        path = f"{self.path}/pairings/{pairing['id']}/result"
        return self.organiser.request("PUT", path, json={"winner": entry, "note": note})

    def give_to(self, *winners):
        for winner in winners:
            ok(self.rule(self.pairing_of(winner), winner))

    def check_in(self, person):
        """Accept the invitation in this person's inbox, as a bot would."""
        [invitation] = ok(person.get("/inbox"))["invitations"]
        return person.join(invitation)

    def table(self, column="points"):
        return {row["entry"]["name"]: row[column] for row in self.all("standings")}


def names_in(pairing):
    return [entry["name"] for entry in pairing["entries"]]
