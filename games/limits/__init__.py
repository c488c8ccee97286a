"""Limits on what one caller may ask. Counted in Redis, or in the process when there is none."""
