"""The parts that `serve`, `web`, `worker` and `sweep` run, alone or together."""
