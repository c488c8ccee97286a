"""The operators' pages for matches: finding one, seeing what happened, and stepping in."""
