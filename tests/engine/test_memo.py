from weakref import ref

from timerdie.engine.memo import PartMemo


class Thing:
    pass


def test_what_is_made_from_a_part_lasts_while_the_part_and_the_outlook_do():
    memo, part = PartMemo(), Thing()

    def fetch(part, outlook):
        return ref(memo.fetch(part, outlook, lambda _: Thing()))

    by_day = fetch(part, "day")
    assert by_day() is fetch(part, "day")() is not None
    by_night = fetch(part, "night")
    assert (by_day() is None, by_night() is None) == (True, False)
    del part
    assert by_night() is None
