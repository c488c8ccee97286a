from io import StringIO

from django.apps import apps
from django.core.management import CommandError, call_command


def everything_stored():
    """Return every row of the database as one string that a test can search."""
    return str([list(model.objects.values_list()) for model in apps.get_models()])


def verify(*flags):
    """Run `septica verify`. Return whether it passed, and its output."""
    output = StringIO()
    try:
        call_command("verify", *flags, stdout=output)
    except CommandError:
        return False, output.getvalue()
    return True, output.getvalue()
