"""The deployment: settings, URLs, the ASGI and Celery apps, and the commands that run them."""
