"""Writes typed clients from OpenRPC documents."""
