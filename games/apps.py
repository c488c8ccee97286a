from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"
    verbose_name = "Șeptică"

    def ready(self) -> None:
        from games import metrics
        from games.integrations import notices
        from games.live import announcing
        from games.matches.services import writing
        from games.notices import inbox, pushes
        from games.ratings import services as ratings
        from games.signals import match_changed

        match_changed.connect(announcing.announce)
        writing.CONSEQUENCES[:] = [notices.plan, pushes.plan, ratings.plan]
        match_changed.connect(inbox.on_match_changed)
        match_changed.connect(metrics.count_moves)
