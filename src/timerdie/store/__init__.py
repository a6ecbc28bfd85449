"""Saved tables, in SQLite."""
