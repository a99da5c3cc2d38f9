"""Gymnasium and PettingZoo environments. Only `making` and `registry` load with the package."""
