from django.db import models


class Uptime(models.Model):
    """One row, which every web process keeps writing. A gap in that is time when no move could be taken."""

    beat_at = models.DateTimeField(help_text="When a web process last showed that it can store a move.")
    back_at = models.DateTimeField(help_text="When the last gap ended.")

    def __str__(self) -> str:
        return f"up since {self.back_at}"
