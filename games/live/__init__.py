"""Streams and long polls. They wait on the event loop, and hold no thread and no database connection.

A *listener* is one open stream or long poll. It listens to a *topic*: a match's id, or a name such as
`inbox:PLAYER`. A *wake-up* tells a process that a topic has changed. It is only a hint, and what a listener
sends always comes from a committed change.

- `hub` knows this process's listeners, and wakes them.
- `match_feed` gives all listeners of one match its new events, from memory or from one shared read.
- `following` and `topic_poll` are the listeners, and `response` hands them to the gateway.
- `wakeups`, `subscription` and `topic_registration` carry wake-ups between processes, through Redis.
- `presence` says who is online, and `revoking` ends the listeners of a token that no longer works.
"""
