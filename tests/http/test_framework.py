"""What a Django developer writes in the usual way works. The views here are this module's URLconf."""

import httpx
import pytest
from django.core.validators import MinLengthValidator
from django.core.wsgi import get_wsgi_application
from django.http import Http404
from django.urls import path
from rest_framework import permissions, serializers, throttling
from rest_framework.response import Response
from rest_framework.views import APIView

from games.http.input.fields import Number, String
from games.http.input.forms import Form
from games.http.operations import Answer, operation
from games.http.views import Resource
from septica_server import urls
from tests.support.client import ok, refused


class Nobody(permissions.BasePermission):
    def has_permission(self, request, view):
        return False


class Never(throttling.BaseThrottle):
    def allow_request(self, request, view):
        return False

    def wait(self):
        return 7


def odd(number):
    if number % 2 == 0:
        raise serializers.ValidationError("Must be odd.")


class Order(Form):
    count = Number(1, 9, default=3, validators=[odd])
    word = String(required=False, validators=[MinLengthValidator(2)])
    email = serializers.EmailField(required=False)

    def validate_word(self, word):
        return word.upper()

    def validate(self, fields):
        if fields["count"] == 9:
            raise serializers.ValidationError("Not nine.")
        return fields | {"by": self.context["request"].user.id}


class Orders(Resource):
    @operation("order", "Order", tag="tests", body=(Order, {}), answers={200: Answer("It.")})
    def post(self, request):
        return self.body


class Lines(serializers.Serializer):
    amounts = serializers.ListField(child=serializers.IntegerField())


class Plain(APIView):
    def get(self, request):
        raise Http404

    def post(self, request):
        lines = Lines(data=request.data)
        lines.is_valid(raise_exception=True)
        return Response({"by": request.user.id, **lines.validated_data})


def stamp(get_response):
    def middleware(request):
        response = get_response(request)
        response["X-Stamp"] = "yes"
        return response

    return middleware


urlpatterns = [
    path("api/test/orders", Orders.as_view()),
    path("api/test/denied", Orders.as_view(permission_classes=[Nobody])),
    path("api/test/throttled", Orders.as_view(throttle_classes=[Never])),
    path("api/test/plain", Plain.as_view()),
    *urls.urlpatterns,
]
pytestmark = pytest.mark.urls(__name__)
TEST = "http://testserver/api/test"


def test_a_permission_that_denies_answers_403(ana):
    refused(ana.post(f"{TEST}/denied"), 403, "forbidden")


def test_a_throttle_answers_429(ana):
    response = ana.post(f"{TEST}/throttled")
    refused(response, 429, "rate_limited")
    assert response.headers["Retry-After"] == "7"


def test_defaults_and_hooks_take_effect(ana):
    assert ok(ana.post(f"{TEST}/orders", word="da")) == {"count": 3, "word": "DA", "by": ana.id}


@pytest.mark.parametrize(
    ("body", "field", "cause"),
    [
        ({"count": 2}, "count", "Must be odd."),
        ({"word": "a"}, "word", "at least 2"),
        ({"email": "x"}, "email", "valid email"),
        ({"count": 9}, "", "Not nine."),
    ],
)
def test_validators_take_effect(ana, body, field, cause):
    (error,) = refused(ana.post(f"{TEST}/orders", **body), 400, "invalid")["errors"]
    assert error["field"] == field
    assert cause in error["detail"]


def test_a_plain_view_gets_the_tokens_and_the_problems(ana, http):
    assert ok(ana.post(f"{TEST}/plain", amounts=[1])) == {"by": ana.id, "amounts": [1]}
    problem = refused(ana.post(f"{TEST}/plain", amounts=[1, "x"]), 400, "invalid")
    assert problem["errors"][0]["field"] == "amounts[1]"
    refused(ana.get(f"{TEST}/plain"), 404, "not_found")
    refused(http.post(f"{TEST}/plain"), 401, "unauthenticated")


def test_a_foreign_host_is_refused_as_a_page_is_but_health_answers(http, settings):
    settings.ALLOWED_HOSTS = ["testserver"]
    foreign = {"Host": "10.0.0.7:8000"}
    assert refused(http.get("/lobby", headers=foreign), 400, "invalid")["errors"][0]["field"] == "Host"
    assert http.get("http://testserver/", headers=foreign).status_code == 400
    ok(http.get("http://testserver/healthz", headers=foreign))
    ok(http.get("/lobby"))


def test_with_no_hosts_named_any_will_do(http, settings):
    settings.ALLOWED_HOSTS = ["*"]
    ok(http.get("/lobby", headers={"Host": "my_service:8000"}))
    refused(http.get("/lobby", headers={"Host": "a" * 4000}), 400, "invalid")


def test_the_api_gets_hsts_and_added_middleware_but_no_redirect(transactional_db, settings):
    settings.SECURE_HSTS_SECONDS, settings.SECURE_SSL_REDIRECT = 60, True
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.stamp"]
    with httpx.Client(transport=httpx.WSGITransport(get_wsgi_application())) as client:
        headers = client.get("https://testserver/api/v1/bots").headers
        assert (headers["Strict-Transport-Security"], headers["X-Stamp"]) == ("max-age=60", "yes")
        paths = ("api/v1/bots", "healthz", "api/docs", "")
        assert [client.get(f"http://testserver/{path}").status_code for path in paths] == [200, 200, 301, 301]
