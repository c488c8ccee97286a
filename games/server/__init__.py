"""The server itself: its health and its OpenAPI document."""
