"""Each module is a scenario. The keywords of its `run` are the flags that it takes, at full size."""
