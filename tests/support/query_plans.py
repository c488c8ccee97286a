"""What the database's planner would do with a query."""

import re

from django.db import connection, transaction


def scanned_tables(sql):
    """Return the name of the table for each scan in the query's plan."""
    explain, scan = "EXPLAIN QUERY PLAN", "SCAN "
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            # With so few rows it would rather scan. Now it does only where no index can serve.
            cursor.execute("SET LOCAL enable_seqscan = off")
            explain, scan = "EXPLAIN", "Seq Scan on "
        cursor.execute(f"{explain} {sql}")
        return re.findall(rf"{scan}(\w*)", str(cursor.fetchall()))
