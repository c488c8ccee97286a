"""The expert: it infers the hidden hands, then races the legal moves over deals that fit."""
