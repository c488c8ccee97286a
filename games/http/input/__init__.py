"""Reading requests: forgiving where only one thing can be meant, and otherwise naming the cause."""
