"""The admin's first page: how the server is, what needs the operator, and how much it is played."""
