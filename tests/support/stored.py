from django.apps import apps


def everything_stored():
    """As one text to search."""
    return str([list(model.objects.values_list()) for model in apps.get_models()])
