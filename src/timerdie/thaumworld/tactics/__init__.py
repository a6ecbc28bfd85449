"""How everyone plays in a simulated fight. They use the same commands as players do."""
