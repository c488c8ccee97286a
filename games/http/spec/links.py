"""OpenAPI links, which tell what operations can follow an answer with a Match, and with which values."""

from games.http.spec.types import Json

_MATCH = {"$ref": "#/components/schemas/Match"}
_UPDATE = {"$ref": "#/components/schemas/Update"}


def add_links(paths: Json) -> Json:
    """Add links to the answers in `paths`, and return the document's `components.links`."""
    operations = [(path, operation) for path, methods in paths.items() for operation in methods.values()]
    by_id = [
        operation["operationId"] for path, operation in operations if path.startswith("/api/v1/matches/{id}")
    ]
    from_match = _links(by_id, "$response.body#")
    nested = _links(by_id, "$response.body#/match")
    from_member = {f"then_{name}": nested[name] for name in ("make_move", "get_events")}
    for path, operation in operations:
        if path.startswith("/api/v1/app/"):
            continue  # An app's key is not accepted by the linked operations.
        for response in operation["responses"].values():
            shapes = [media["schema"] for media in response.get("content", {}).values()]
            if _MATCH in shapes:
                response["links"] = _references(from_match)
            elif _UPDATE in shapes or "stale_turn" in response.get("x-error-codes", ()):
                response["links"] = _references(from_member)
    return from_match | from_member


def _links(by_id: list[str], match: str) -> Json:
    links: Json = {name: {"operationId": name, "parameters": {"id": f"{match}/id"}} for name in by_id}
    links["make_move"]["requestBody"] = {"turn": f"{match}/turn/number", "move": f"{match}/you/legal_moves/0"}
    links["get_hint"]["requestBody"] = {"turn": f"{match}/turn/number"}
    links["get_events"]["parameters"]["after"] = f"{match}/seq"
    links["join_match"] = {"operationId": "join_match", "requestBody": {"code": f"{match}/code"}}
    links["get_invitation"] = {"operationId": "get_invitation", "parameters": {"code": f"{match}/code"}}
    return links


def _references(links: Json) -> Json:
    return {name: {"$ref": f"#/components/links/{name}"} for name in links}
