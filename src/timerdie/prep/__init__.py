"""Before the game: exact odds, simulation and tuning."""
