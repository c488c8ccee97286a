"""The steps in the order in which they are taught."""

from games.tutorial import basics, tables, tactics

STEPS = (
    basics.CARDS,
    basics.LEADING,
    basics.TAKING,
    basics.CUTTING,
    tactics.POINTS,
    tactics.CONTINUING,
    tactics.SAYING_GATA,
    tactics.DRAWING,
    tables.LAST_CARDS,
    tables.EIGHTS,
    tables.PARTNER,
    tables.WINNING,
)
