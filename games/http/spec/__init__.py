"""What the OpenAPI document says. The serializers here only describe; `engine.view` builds the answers."""
