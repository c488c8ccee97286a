"""Find the messages in the code, and bring the catalogues up to date with them. `make messages` runs this."""

import sys
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

from games.language import CATALOGUES

ROOT = Path(__file__).parents[2]
# For each function that marks a message, the arguments that hold its context ("c") and its English.
SINGLE, PLURAL, IN_CONTEXT, PLURAL_IN_CONTEXT = (1,), (1, 2), ((1, "c"), 2), ((1, "c"), 2, 3)
PYTHON = {"Text": SINGLE, "plural": PLURAL, "in_context": IN_CONTEXT, "plural_in_context": PLURAL_IN_CONTEXT}
JAVASCRIPT = {"_": SINGLE, "ngettext": PLURAL, "pgettext": IN_CONTEXT, "npgettext": PLURAL_IN_CONTEXT}
SOURCES = [
    ("python", PYTHON, ["games/**/*.py", "bots/**/*.py", "septica_server/**/*.py"]),
    ("javascript", JAVASCRIPT, ["septica_server/static/table/js/**/*.js"]),
]


def sources():
    for method, keywords, patterns in SOURCES:
        for path in sorted(path for pattern in patterns for path in ROOT.glob(pattern)):
            yield method, keywords, path


def messages_in(method, keywords, path):
    options = {"parse_template_string": True}
    return extract_from_file(method, path, keywords, ["Translators:"], options, strip_comment_tags=True)


def extract():
    """Collect every message of the server and of the browser, as a catalogue with no translations."""
    template = Catalog()
    for method, keywords, path in sources():
        for _line, message, comments, context in messages_in(method, keywords, path):
            # Line numbers are left out, or every edit of the code would change every catalogue.
            place = (path.relative_to(ROOT).as_posix(), None)
            template.add(message, locations=[place], auto_comments=comments, context=context)
    return template


def read(path):
    with path.open("rb") as file:
        return read_po(file, abort_invalid=True)


def write(catalogue, path):
    text = BytesIO()
    write_po(text, catalogue, width=110, ignore_obsolete=True, include_lineno=False)
    path.write_bytes(text.getvalue().rstrip() + b"\n")


def update(path, template):
    """Add new messages and drop unused ones. A reworded message keeps its translation, marked as fuzzy."""
    if path.exists():
        catalogue = read(path)
    else:
        catalogue = Catalog(path.stem, header_comment="", project="septica-server", version="1", fuzzy=False)
    catalogue.update(template, update_creation_date=False)
    write(catalogue, path)


def faults(catalogue, template):
    """Describe each message that is missing, out of date or wrongly translated."""
    for wanted in filter(lambda entry: entry.id, template):
        entry = catalogue.get(wanted.id, wanted.context)
        if entry is None or not all(forms(entry.string)):
            yield f"missing: {wanted.id!r}"
        elif entry.fuzzy or forms(entry.id) != forms(wanted.id) or in_browser(entry) != in_browser(wanted):
            yield f"out of date: {wanted.id!r}"
        elif not has_right_placeholders(entry):
            yield f"placeholders differ: {wanted.id!r}"
    for entry in catalogue:
        if entry.id and template.get(entry.id, entry.context) is None:
            yield f"no longer used: {entry.id!r}"


def forms(message):
    return (message,) if isinstance(message, str) else tuple(message)


def in_browser(entry):
    return any(path.endswith(".js") for path, _line in entry.locations)


def placeholders(message):
    return {parts[1:] for parts in Formatter().parse(message) if parts[1] is not None}


def has_right_placeholders(entry):
    wanted = placeholders(forms(entry.id)[-1])
    try:
        found = [placeholders(form) for form in forms(entry.string)]
    except ValueError:
        return False
    # A plural form may spell its number out ("un punct"), but the last form stands for many numbers.
    number = placeholders("{count}") & wanted if entry.pluralizable else set()
    return found[-1] == wanted and all(form | number == wanted for form in found)


def main(new_languages):
    template = extract()
    paths = {*CATALOGUES.glob("*.po"), *(CATALOGUES / f"{code}.po" for code in new_languages)}
    for path in sorted(paths):
        update(path, template)
        for fault in faults(read(path), template):
            print(f"{path.name}: {fault}")


if __name__ == "__main__":
    main(sys.argv[1:])
