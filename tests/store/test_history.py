import pytest

from tests.store.saved import new_table, opened, play
from timerdie.store import tables
from timerdie.store.errors import Damaged


def test_a_command_takes_under_2_kb(store):
    table_id = new_table(store)

    def size():
        return store.reader.execute("PRAGMA page_count").fetchone()[0] * 4096

    before = size()
    play(store, table_id, *["gm damage Vex 1", "gm heal Vex 1", "Vex roll 4d6", "undo"] * 25)
    assert 0 < (size() - before) / 100 < 2000


def test_the_table_played_last_is_listed_first(store):
    first, second = new_table(store), new_table(store)
    store.write(lambda db: db.execute("UPDATE tables SET played = 0").rowcount).result()
    play(store, first, "gm roll d6")
    assert [table.id for table in tables.every(store.reader)] == [first, second]


def test_a_changed_byte_in_an_entry_is_noticed(store):
    table_id = new_table(store)
    (blob,) = store.reader.execute("SELECT entry FROM entries").fetchone()
    spoilt = blob[:-1] + bytes([blob[-1] ^ 1])
    store.write(lambda db: db.execute("UPDATE entries SET entry = ?", (spoilt,)).rowcount).result()
    with pytest.raises(Damaged):
        opened(store, table_id).log()
