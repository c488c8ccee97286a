"""Everything that changes a tournament. Each change is one transaction under the tournament's lock."""
