from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Șeptică"

    def ready(self) -> None:
        from games import metrics
        from games.live import announcing
        from games.signals import match_changed

        match_changed.connect(announcing.announce)
        match_changed.connect(metrics.count_moves)
