"""The signals of `games`. Both are sent after the commit, and a receiver's failure is only logged."""

from django.dispatch import Signal

match_changed = Signal()
"""Arguments: `before`, the earlier MatchState, and `update`, the new events with the state after them.

It is also sent when an operator queues a match's due action again. Then `before` is None, and `update` has
no events and an empty roster.
"""

advice_wanted = Signal()
"""Argument: `advice_id`, of a hint or a review that has a position left to rate."""
