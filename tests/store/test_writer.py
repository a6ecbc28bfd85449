from threading import Event

import pytest

from tests.store.saved import new_table
from timerdie.store import pictures, tables
from timerdie.store.errors import SaveError


def test_a_job_that_fails_is_rolled_back_and_takes_no_other_with_it(store):
    table_id = new_table(store)

    def rename_and_fail(db):
        tables.rename(db, table_id, "Half done")
        raise ValueError

    gate = Event()
    store.write(lambda db: gate.wait())
    before = store.write(lambda db: pictures.keep(db, b"before"))
    failing = store.write(rename_and_fail)
    after = store.write(lambda db: pictures.keep(db, b"after"))
    gate.set()
    assert isinstance(failing.exception(), ValueError)
    assert pictures.find(store.reader, before.result()) == b"before"
    assert pictures.find(store.reader, after.result()) == b"after"
    assert tables.get(store.reader, table_id).name == "Crypt"


@pytest.mark.parametrize(
    ("trouble", "mend", "cause"),
    [
        ("max_page_count=1", "max_page_count=100000", "disk is full"),
        ("query_only=ON", "query_only=OFF", "readonly"),
    ],
)
def test_f21_a_full_or_read_only_disk_fails_the_write_until_it_is_mended(
    store, trouble, mend, cause
):
    db = store.write(lambda db: db).result()
    large = bytes(100_000)
    db.execute(f"PRAGMA {trouble}")
    with pytest.raises(SaveError, match=f"Nothing was saved.*{cause}"):
        store.write(lambda db: pictures.keep(db, large)).result()
    assert pictures.find(store.reader, pictures.id_of(large)) is None
    db.execute(f"PRAGMA {mend}")
    assert pictures.find(store.reader, store.write(lambda db: pictures.keep(db, large)).result())
