"""The routes about the server itself: its health, its OpenAPI documents and its card pictures."""
