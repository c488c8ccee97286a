"""What every feature runs on: database connections, plain SQL, locks, Redis and the thread pool."""
