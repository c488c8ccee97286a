"""The HTTP API. A view parses, calls one service or selector, and answers."""
