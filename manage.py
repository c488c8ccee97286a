#!/usr/bin/env python3
"""The `septica` command, for a checkout."""

from septica_server.cli import main

if __name__ == "__main__":
    main()
