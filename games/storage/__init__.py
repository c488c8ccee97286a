"""How a log is kept and read: its codec, snapshots, plain SQL, and the connections to the stores."""
