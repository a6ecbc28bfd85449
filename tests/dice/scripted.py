"""Dice whose faces a test chooses."""

from timerdie.dice.source import Dice


class Scripted(Dice):
    """Shows the given faces in order, and notes what it was asked for."""

    def __init__(self, *faces):
        self.left = list(faces)
        self.asked = []

    def roll(self, count, sides, label, owner):
        self.asked.append((count, sides, label, owner))
        return self.left.pop(0)
