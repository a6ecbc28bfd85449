"""A game table for ICRPG and THAUMWORLD."""
