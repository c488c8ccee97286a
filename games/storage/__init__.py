"""How a match's log is stored and read: the codec, snapshots, derived rows and the archive."""
