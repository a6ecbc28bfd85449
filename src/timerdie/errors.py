class TimerdieError(Exception):
    """Something that the user can mend. The reason names the place, the cause and the mend."""

    @property
    def reason(self) -> str:
        return str(self)
