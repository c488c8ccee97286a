from django.contrib.auth.models import AbstractUser


class Operator(AbstractUser):
    """Someone who may use the admin. Players have no account."""

    class Meta:
        verbose_name = "operator"
