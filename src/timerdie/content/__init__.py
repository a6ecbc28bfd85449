"""Our own heroes, rooms, loot and recipes, as table files."""
