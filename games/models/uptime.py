from django.db import models


class Uptime(models.Model):
    """The web processes' heartbeat, in a single row. A gap in it is time when the server could take no move."""

    beat_at = models.DateTimeField(help_text="When a web process last showed that it can store a move.")
    back_at = models.DateTimeField(help_text="When the last gap ended.")

    def __str__(self) -> str:
        return f"up since {self.back_at}"
