"""A scenario's result as text. A result is `{section: {column: {row: value}}}`, or a section is flat."""

_TARGET_KEYS = ("value", "at_most", "at_least", "met")


def render(scenario, result):
    return "\n\n".join(_section(f"{scenario}: {name}", section) for name, section in result.items()) + "\n"


def _section(title, section):
    if title.endswith("targets"):
        keys = [key for key in _TARGET_KEYS if any(key in target for target in section.values())]
        lines = [[title, *keys], *([name, *map(target.get, keys)] for name, target in section.items())]
    elif all(isinstance(column, dict) for column in section.values()):
        rows = dict.fromkeys(row for column in section.values() for row in column)
        lines = [[title, *section]]
        lines += [[row, *(column.get(row) for column in section.values())] for row in rows]
    else:
        lines = [[title, ""], *section.items()]
    cells = [[_text(value) for value in line] for line in lines]
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    return "\n".join(
        "   ".join([name.ljust(first), *map(str.rjust, values, widths)]).rstrip() for name, *values in cells
    )


def _text(value):
    match value:
        case None:
            return "-"
        case bool():
            return "yes" if value else "NO"
        case int():
            return f"{value:,}"
        case float():
            return f"{value:,.0f}" if value >= 100 else f"{value:.2f}"
    return value.replace("_", " ")
