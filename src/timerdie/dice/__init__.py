"""Dice: where they come from, their notation and their exact odds."""
