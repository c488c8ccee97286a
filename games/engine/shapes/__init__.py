"""What callers are shown, as typed dicts.

mypy holds the code that builds one to its definition, and the OpenAPI document is made from the same
definition: the name (less `View`), the docstring, and each field's annotations, where a string describes it.
"""
