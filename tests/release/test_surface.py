from tests.release.surface import offered, promises, recorded


def test_nothing_that_was_offered_is_gone_and_nothing_new_is_there_by_accident():
    promised, present = set(promises(recorded())), set(promises(offered()))
    assert promised - present == set(), "A release offered these. Keep them working."
    assert present - promised == set(), "If these are meant, run: python -m tests.release.surface"
