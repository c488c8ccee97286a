"""Django's and Celery's settings. docs/settings.md and docs/limits.md list the variables."""

from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from bots import queues
from septica_server import broker, databases, datadir, redis_url
from septica_server import environment as env

DEBUG = env.switch("SEPTICA_DEBUG", False)
SECRET_KEY = datadir.secret_key()
ALLOWED_HOSTS = env.host_names("SEPTICA_ALLOWED_HOSTS", "*")
TRUSTED_PROXIES = env.networks("SEPTICA_TRUSTED_PROXIES")
THREADS = env.count("SEPTICA_THREADS", 4)
ONE_CORE = env.switch("SEPTICA_ONE_CORE", True)
ARCHIVE_AFTER_SECONDS = env.count("SEPTICA_ARCHIVE_AFTER_SECONDS", 7 * 24 * 3600)
STALL_SECONDS = env.count("SEPTICA_STALL_SECONDS", 30)

DATABASE_URL = env.text("DATABASE_URL")
DATABASES = {"default": databases.postgresql(DATABASE_URL) if DATABASE_URL else databases.sqlite()}
REDIS_URL = redis_url.checked(env.text("REDIS_URL"))

RATE_LIMITS = env.switch("SEPTICA_RATE_LIMITS", True)
RATES = {
    "requests": env.rate("SEPTICA_LIMIT_REQUESTS", "10000/10"),
    "anonymous_requests": env.rate("SEPTICA_LIMIT_ANONYMOUS_REQUESTS", "2000/10"),
    "guests": env.rate("SEPTICA_LIMIT_GUESTS", "300/3600"),
    "code_guesses": env.rate("SEPTICA_LIMIT_CODE_GUESSES", "20/600"),
    "address_code_guesses": env.rate("SEPTICA_LIMIT_ADDRESS_CODE_GUESSES", "200/600"),
    "sign_in_guesses": env.rate("SEPTICA_LIMIT_SIGN_IN_GUESSES", "20/600"),
    "app_requests": env.rate("SEPTICA_LIMIT_APP_REQUESTS", "20000/10"),
    "app_players": env.rate("SEPTICA_LIMIT_APP_PLAYERS", "20000/3600"),
    "app_check_ins": env.rate("SEPTICA_LIMIT_APP_CHECK_INS", "5000/3600"),
    "app_code_guesses": env.rate("SEPTICA_LIMIT_APP_CODE_GUESSES", "900/600"),
    "reactions": env.rate("SEPTICA_LIMIT_REACTIONS", "20/60"),
    "departures": env.rate("SEPTICA_LIMIT_DEPARTURES", "20/600"),
    "invitations": env.rate("SEPTICA_LIMIT_INVITATIONS", "300/3600"),
    "reports": env.rate("SEPTICA_LIMIT_REPORTS", "20/3600"),
    "advice": env.rate("SEPTICA_LIMIT_ADVICE", "120/60"),
    "replayed_games": env.rate("SEPTICA_LIMIT_REPLAYED_GAMES", "20000/60"),
    "drawn_cards": env.rate("SEPTICA_LIMIT_DRAWN_CARDS", "1000/60"),
    "read_events": env.rate("SEPTICA_LIMIT_READ_EVENTS", "20000/10"),
    "parsed_bytes": env.rate("SEPTICA_LIMIT_PARSED_BYTES", "8388608/60"),
    "new_tournaments": env.rate("SEPTICA_LIMIT_NEW_TOURNAMENTS", "30/3600"),
    "app_new_tournaments": env.rate("SEPTICA_LIMIT_APP_NEW_TOURNAMENTS", "600/3600"),
    "entry_changes": env.rate("SEPTICA_LIMIT_ENTRY_CHANGES", "20/600"),
    "exports": env.rate("SEPTICA_LIMIT_EXPORTS", "20/3600"),
    "admin_logins": env.rate("SEPTICA_LIMIT_ADMIN_LOGINS", "10/600"),
}
MAX_OPEN_MATCHES = env.count("SEPTICA_LIMIT_OPEN_MATCHES", 50)
MAX_WAITING_INVITATIONS = env.count("SEPTICA_LIMIT_WAITING_INVITATIONS", 100)
MAX_SENDER_INVITATIONS = env.count("SEPTICA_LIMIT_SENDER_INVITATIONS", 3)
INVITATION_PAUSE_SECONDS = env.count("SEPTICA_LIMIT_INVITATION_PAUSE", 600)
MAX_BLOCKS = env.count("SEPTICA_LIMIT_BLOCKS", 1000)
MAX_OPEN_TOURNAMENTS = env.count("SEPTICA_LIMIT_OPEN_TOURNAMENTS", 5)
MAX_APP_TOURNAMENTS = env.count("SEPTICA_LIMIT_APP_TOURNAMENTS", 200)
MAX_ENTERED_TOURNAMENTS = env.count("SEPTICA_LIMIT_ENTERED_TOURNAMENTS", 20)
MAX_DEVICES = env.count("SEPTICA_LIMIT_DEVICES", 20)
MAX_STREAMS = env.count("SEPTICA_LIMIT_STREAMS", 60)
MAX_ANONYMOUS_STREAMS = env.count("SEPTICA_LIMIT_ANONYMOUS_STREAMS", 200)
# This limits a match's events other than moves, such as reactions and changes of seat.
MAX_CHATTER = env.count("SEPTICA_LIMIT_CHATTER", 2000)
MAX_NESTING = env.count("SEPTICA_LIMIT_NESTING", 16)
MAX_RECORD_GAMES = env.count("SEPTICA_LIMIT_RECORD_GAMES", 200)
DATA_UPLOAD_MAX_MEMORY_SIZE = env.count("SEPTICA_LIMIT_BODY_BYTES", 512 * 1024)
_REQUEST_BYTES = max(DATA_UPLOAD_MAX_MEMORY_SIZE, 512 * 1024)
MAX_ADDRESS_INTAKE_BYTES = env.count(
    "SEPTICA_LIMIT_ADDRESS_UPLOAD_BYTES", 16 * _REQUEST_BYTES, 2 * _REQUEST_BYTES
)
MAX_INTAKE_BYTES = env.count("SEPTICA_LIMIT_UPLOAD_BYTES", 128 * _REQUEST_BYTES, 2 * _REQUEST_BYTES)

PUSH_SERVICES = env.push_hosts(
    "SEPTICA_PUSH_SERVICES",
    "fcm.googleapis.com jmt17.google.com .push.services.mozilla.com .push.apple.com .notify.windows.com",
)
PUSH_CONTACT = env.text("SEPTICA_PUSH_CONTACT", "mailto:operator@example.org")
if not PUSH_CONTACT.startswith(("mailto:", "https://")):
    raise ImproperlyConfigured("SEPTICA_PUSH_CONTACT must begin with mailto: or https://.")

HTTPS = env.switch("SEPTICA_HTTPS", False)
SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = HTTPS
SECURE_HSTS_INCLUDE_SUBDOMAINS = HTTPS
# It takes months to get a domain off the browsers' HSTS preload list, so the operator must opt in.
SECURE_HSTS_PRELOAD = env.switch("SEPTICA_HSTS_PRELOAD", False)
SILENCED_SYSTEM_CHECKS = ["security.W021"]
# The API is not redirected to HTTPS. A client would follow with a GET, and has already sent its token
# unencrypted.
SECURE_REDIRECT_EXEMPT = [r"^api(?!/docs/?$)(/|$)", r"^healthz/?$"]
SECURE_HSTS_SECONDS = 365 * 24 * 3600 if HTTPS else 0
SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = "/admin/"
CSRF_FAILURE_VIEW = "games.admin.csrf_failure"

INSTALLED_APPS = [
    "septica_server",
    "bots",
    "games",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]
MIDDLEWARE = [
    "septica_server.middleware.observe",
    "django.middleware.security.SecurityMiddleware",
    "games.http.middleware.guard_api",
    "septica_server.middleware.guard_pages",
    "septica_server.page_middleware.GZip",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "septica_server.page_middleware.Sessions",
    "septica_server.page_middleware.Common",
    "django.middleware.csrf.CsrfViewMiddleware",
    "septica_server.page_middleware.Authentication",
    "septica_server.page_middleware.Messages",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "septica_server.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

# Files are served from the packages themselves, so there is no collectstatic step.
STATIC_URL = "/static/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
TABLE_PAGE = Path(__file__).parent / "static" / "table" / "index.html"

AUTH_USER_MODEL = "games.Operator"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["games.http.authentication.BearerToken"],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_THROTTLE_CLASSES": ["games.http.throttling.RequestRate"],
    "DEFAULT_PARSER_CLASSES": ["games.http.content.JsonParser"],
    "DEFAULT_RENDERER_CLASSES": ["games.http.content.JsonRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "games.http.content.Negotiation",
    "DEFAULT_SCHEMA_CLASS": "games.http.spec.schema.Schema",
    "EXCEPTION_HANDLER": "games.http.exception_handler.handle_exception",
    "UNAUTHENTICATED_USER": None,
}
SPECTACULAR_SETTINGS = {
    # Client generators name their package after the title, and a package's name must be ASCII.
    "TITLE": "Septica",
    "VERSION": "1.2.0",
    "OAS_VERSION": "3.1.0",
    "COMPONENT_SPLIT_REQUEST": True,
    "COMPONENT_SPLIT_PATCH": False,
    "POSTPROCESSING_HOOKS": ["games.http.spec.postprocessing.complete_document"],
}

_BROKER = broker.for_redis_url(REDIS_URL)
CELERY_BROKER_URL = _BROKER.url
CELERY_BROKER_TRANSPORT = _BROKER.transport
CELERY_BROKER_TRANSPORT_OPTIONS = _BROKER.options
CELERY_BROKER_USE_SSL = _BROKER.tls
# A worker never gives up on Redis. An error such as READONLY, after a failover, counts as a lost connection.
CELERY_BROKER_CONNECTION_RETRY_ON_STARTUP = True
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_BROKER_CHANNEL_ERROR_RETRY = True
CELERY_TASK_QUEUES = {name: {"routing_key": name} for name in queues.WEIGHTS}
CELERY_TASK_DEFAULT_QUEUE = queues.QUICK
# The sweeper queues again whatever is still due, so a task needs no retry, result or late acknowledgement.
CELERY_TASK_PUBLISH_RETRY = False
CELERY_TASK_IGNORE_RESULT = True
CELERY_TASK_ACKS_LATE = False
CELERY_WORKER_CANCEL_LONG_RUNNING_TASKS_ON_CONNECTION_LOSS = True
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = bool(REDIS_URL)
CELERY_WORKER_DISABLE_RATE_LIMITS = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

LOG_LEVEL = env.text("SEPTICA_LOG_LEVEL", "info").upper()
if LOG_LEVEL not in ("DEBUG", "INFO", "WARNING", "ERROR"):
    raise ImproperlyConfigured("SEPTICA_LOG_LEVEL must be debug, info, warning or error.")
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": "septica_server.logs.JsonFormatter"}},
    "filters": {"crashes": {"()": "django.utils.log.CallbackFilter", "callback": lambda line: line.exc_info}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "septica_server": {"level": LOG_LEVEL},
        "games": {"level": LOG_LEVEL},
        "bots": {"level": LOG_LEVEL},
        "django": {"handlers": [], "level": "WARNING"},
        # This logger repeats the access log, with raw paths. We keep only its reports of a page's crash.
        "django.request": {"level": "ERROR", "filters": ["crashes"]},
    },
}

env.refuse_misspelt()
