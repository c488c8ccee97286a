from django.apps import AppConfig


class BotsConfig(AppConfig):
    name = "bots"

    def ready(self) -> None:
        from bots import queueing
        from games import registry
        from games.signals import advice_wanted, match_changed

        match_changed.connect(queueing.on_match_changed)
        advice_wanted.connect(queueing.on_advice_wanted)
        registry.sweeper_jobs.register(queueing.trim_queues)
