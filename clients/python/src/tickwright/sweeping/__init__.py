"""Runs a function over seeds and settings, on this machine's cores or on a Ray cluster."""
