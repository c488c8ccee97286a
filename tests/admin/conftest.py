from itertools import count

import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from games.limits import rates
from games.models import Operator


@pytest.fixture
def operator(transactional_db):
    """Gives a logged-in client of a new operator with these permissions.

    The commits are real, because the admin's first page checks the database on another thread. That check
    would wait for a test's own transaction, and then write during the next test.
    """
    numbers = count(1)

    def operator(*permissions, superuser=False, **options):
        user = Operator.objects.create_user(f"operator{next(numbers)}", is_staff=True, is_superuser=superuser)
        user.user_permissions.set(Permission.objects.filter(codename__in=permissions))
        client = Client(**options)
        client.force_login(user)
        client.user = user
        return client

    rates._windows.clear()
    return operator


@pytest.fixture
def boss(operator):
    return operator(superuser=True)
