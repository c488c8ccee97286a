"""Șeptică for reinforcement learning. `observations` needs only NumPy, and `aec` needs PettingZoo."""
