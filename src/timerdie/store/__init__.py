"""Saves: one SQLite database in the data folder, with its lock and its backups.

Each module is plain functions over a connection. `Store.reader` is the one to read with, and
`Store.write` runs a function in a transaction.
"""
