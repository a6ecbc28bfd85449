"""A chance in figures, the same in the terminal and on the page."""

from fractions import Fraction

LONGEST_DENOMINATOR = 10**11


def percent(chance: float | Fraction, places: int = 1) -> str:
    """Never rounds what may happen to 0%, or what may not to 100%."""
    least = 10**-places / 100
    if 0 < chance < least:
        return f"<{least:.{places}%}"
    return f">{1 - least:.{places}%}" if 1 - least < chance < 1 else f"{float(chance):.{places}%}"


def fraction(number: Fraction) -> str:
    """Nothing, unless it is worth reading."""
    return str(number) if 1 < number.denominator <= LONGEST_DENOMINATOR else ""
