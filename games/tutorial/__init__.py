"""The tutorial: twelve scripted deals that a learner plays on the real engine."""

from games.tutorial.attempts import attempt
from games.tutorial.steps import STEPS

__all__ = ["STEPS", "attempt"]
