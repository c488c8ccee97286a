"""Waking the streams and long polls of a match. They wait on the event loop, and hold nothing else."""
