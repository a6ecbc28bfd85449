"""The GM's odds page: what it may ask, and the answers that worker processes draw for it."""
