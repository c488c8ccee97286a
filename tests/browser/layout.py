"""Finding what is wrong with a page's layout. The checks themselves are in layout.js."""

from pathlib import Path

_SCRIPT = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
FIND_FAULTS = f"(() => {{ {_SCRIPT}; return layoutFaults(); }})()"


def faults_on(page):
    """Return a line for each text that is cut or covered, and for each control that is under 44 px."""
    return page.evaluate(FIND_FAULTS)
