"""Generates the OpenAPI document from the views, their forms and the types of their answers."""
