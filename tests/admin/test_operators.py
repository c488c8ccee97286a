import pytest
from django.contrib.auth.models import Group, Permission
from django.test import Client

from games.models import Operator
from tests.admin.tables import MATCHES, people_at_table, url

OPERATORS, PASSWORD = "/admin/games/operator/", "a long enough password"


def log_in(password, address="192.0.2.1"):
    return Client().post("/admin/login/", {"username": "maria", "password": password}, REMOTE_ADDR=address)


@pytest.fixture
def maria(operator, settings):
    settings.RATES = {**settings.RATES, "admin_logins": (3, 600)}
    return Operator.objects.create_superuser("maria", password=PASSWORD)


def test_failed_logins_are_limited_by_address(maria):
    assert [log_in("wrong").status_code for _ in range(4)] == [200, 200, 200, 429]
    refused = log_in(PASSWORD)
    assert refused.status_code == 429
    assert 0 < int(refused["Retry-After"]) <= 600
    assert "sessionid" not in refused.cookies
    assert log_in(PASSWORD, "192.0.2.2").status_code == 302


def test_a_good_login_costs_nothing_and_forgives_nothing(maria):
    passwords = ["wrong", "wrong", *[PASSWORD] * 4, "wrong", "wrong"]
    assert [log_in(each).status_code for each in passwords] == [200, 200, 302, 302, 302, 302, 200, 429]


def test_a_new_operator_gets_the_permissions_of_a_new_group(boss, client):
    view = Permission.objects.get(codename="view_match")
    boss.post("/admin/auth/group/add/", {"name": "Support", "permissions": view.id})
    boss.post(f"{OPERATORS}add/", {"username": "maria", "password1": PASSWORD, "password2": PASSWORD})
    form = {"username": "maria", "is_active": "on", "is_staff": "on", "groups": Group.objects.get().id}
    boss.post(f"{OPERATORS}{Operator.objects.get(username='maria').id}/change/", form)
    client.post("/admin/login/", {"username": "maria", "password": PASSWORD})
    assert [client.get(address).status_code for address in (MATCHES, OPERATORS)] == [200, 403]


def test_only_permissions_that_do_something_are_offered(boss):
    text = boss.get("/admin/auth/group/add/").text
    assert "Can see the hands of a game still in play" in text
    assert "Can delete match" not in text


def test_an_operator_with_a_history_cannot_be_deleted(boss, operator):
    curious, idle = operator("view_match", "view_live_hands"), operator()
    curious.post(url(people_at_table(), "reveal"))
    for each in (curious, idle):
        boss.post(f"{OPERATORS}{each.user.id}/delete/", {"post": "yes"})
    assert set(Operator.objects.all()) == {boss.user, curious.user}


def form_of(client, operator, **changes):
    """Return what the operator's form would send, as it is shown now."""
    form = client.get(f"{OPERATORS}{operator.id}/change/").context["adminform"].form
    return {name: value for name in form.fields if (value := form[name].value())} | {
        "shown": form.shown,
        **changes,
    }


def test_saving_an_operator_keeps_what_was_granted_otherwise_or_changed_since(boss, operator):
    ion = operator("delete_match", "view_live_hands").user
    older = form_of(boss, ion)
    offered = boss.get(f"{OPERATORS}{ion.id}/change/").text
    assert "(delete_match)" in offered
    Operator.objects.filter(id=ion.id).update(is_active=False)
    ion.user_permissions.remove(Permission.objects.get(codename="view_live_hands"))
    older["user_permissions"].append(Permission.objects.get(codename="view_app").id)
    boss.post(f"{OPERATORS}{ion.id}/change/", older)
    ion.refresh_from_db()
    assert not ion.is_active
    assert {each.codename for each in ion.user_permissions.all()} == {"delete_match", "view_app"}


def test_the_only_superuser_cannot_be_locked_out(maria, client):
    client.force_login(maria)
    page = f"{OPERATORS}{maria.id}/"
    for response in [
        *(
            client.post(f"{page}change/", form_of(client, maria, **{flag: ""}))
            for flag in ("is_active", "is_staff", "is_superuser")
        ),
        client.post(f"{page}password/", {"usable_password": "false", "unset-password": "1"}),
        client.post(f"{page}delete/", {"post": "yes"}),
    ]:
        assert "the only superuser" in response.text
    assert log_in(PASSWORD).status_code == 302
    Operator.objects.create_superuser("ion", password=PASSWORD)
    client.post(f"{page}change/", form_of(client, maria, is_staff=""))
    assert not Operator.objects.get(id=maria.id).is_staff
