from importlib import import_module

from django.apps import AppConfig

# Each of these has a module `hooks` with a function `register`. Their order does not matter.
FEATURES_WITH_HOOKS = (
    "integrations",
    "live",
    "matches",
    "moderation",
    "notices",
    "overview",
    "players",
    "ratings",
    "tournaments",
)


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Șeptică"

    def ready(self) -> None:
        for feature in FEATURES_WITH_HOOKS:
            import_module(f"games.{feature}.hooks").register()
