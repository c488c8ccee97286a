from django.db import models


class Uptime(models.Model):
    """The web processes' heartbeat, in one row. A gap in it is time when no move could be accepted."""

    beat_at = models.DateTimeField(help_text="When a web process last showed that it can store a move.")
    back_at = models.DateTimeField(help_text="When the last gap ended.")

    def __str__(self) -> str:
        return f"up since {self.back_at}"
