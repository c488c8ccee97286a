"""Limits on what one caller may ask. They are counted in Redis, or in the process when there is no Redis."""
