"""What every route shares: the base view, reading input, problems, paging, and the making of the spec."""
