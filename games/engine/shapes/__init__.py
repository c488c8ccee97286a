"""The shapes of the API's answers, as typed dicts.

mypy checks the code that builds a shape against its definition. The OpenAPI document is generated from the
same definition: from its name without `View`, its docstring, and each field's `Annotated` metadata, in which
a string is the field's description.
"""
