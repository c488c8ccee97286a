"""An app runs a check-in, cancels another, and pages through its matches. Arguments: the server, the key."""

import json
import sys
from typing import TypeVar

from septica_client import AuthenticatedClient, models
from septica_client.api.apps import create_app_match, end_app_match, list_app_matches, put_app_player
from septica_client.api.matches import join_match

T = TypeVar("T")


def ok(answer: T | models.Problem | None) -> T:
    if answer is None or isinstance(answer, models.Problem):
        sys.exit(f"Refused: {answer}")
    return answer


def using(token: str) -> AuthenticatedClient:
    return AuthenticatedClient(sys.argv[1], token=token, raise_on_unexpected_status=True)


app, names = using(sys.argv[2]), ["ana", "bogdan"]
members = [ok(put_app_player.sync(name, client=app, body=models.PutAppPlayerRequest())) for name in names]
seats = [models.AppSeatRequest(external_id=name) for name in names]
order = models.CreateAppMatchRequest(seats=seats, check_in_seconds=600)
made = [ok(create_app_match.sync(client=app, body=order)) for _ in range(5)]

assert made[0].code
joining = models.JoinMatchRequest(code=made[0].code)
statuses = [ok(join_match.sync(client=using(member.token), body=joining)).status for member in members]
cancelled = ok(end_app_match.sync(made[1].id, client=app, body=models.EndAppMatchRequest(winner=None)))

page = ok(list_app_matches.sync(client=app, limit=2))
pages = [page]
while page.next_cursor:
    page = ok(list_app_matches.sync(client=app, limit=2, cursor=page.next_cursor))
    pages.append(page)

listed = [[str(match.id) for match in page.results] for page in pages]
print(json.dumps({"statuses": [*statuses, cancelled.status], "pages": listed}))
