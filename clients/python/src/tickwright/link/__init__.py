"""Carries JSON-RPC to an engine and back. It knows nothing of any game's methods."""
