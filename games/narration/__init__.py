"""Events put into words, for the API's `text` and through it for the browser's screen-reader text.

Narration reads only what its reader is sent anyway: their view of the events and of the match. It therefore
cannot name a hidden card.
"""
