"""What every route shares: the base view, input, errors, paging, and generating the OpenAPI document."""
