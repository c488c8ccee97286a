"""Matches: the rules, their storage, and the HTTP API."""
