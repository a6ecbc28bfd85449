import inspect
import re

from msgspec.inspect import StructType, Type, type_info
from msgspec.structs import astuple

from timerdie.web import app


def models():
    """Each one that a route reads a body into."""
    for route in (*app.SERVER_ROUTES, *app.TABLE_ROUTES, *app.PAGE_ROUTES):
        for name in re.findall(r"read_json\(\w+, (\w+)", inspect.getsource(route.endpoint)):
            yield route.endpoint.__globals__[name]


def records_in(part):
    if isinstance(part, StructType):
        yield part
        yield from records_in(tuple(field.type for field in part.fields))
    elif isinstance(part, Type | tuple):
        for inner in part if isinstance(part, tuple) else astuple(part):
            yield from records_in(inner)


def test_every_body_refuses_keys_that_it_does_not_know_at_any_depth():
    records = list(records_in(tuple(map(type_info, models()))))
    assert {"Command", "Button", "Sweep"} <= {record.cls.__name__ for record in records}
    assert [record.cls for record in records if not record.forbid_unknown_fields] == []


def test_a_misspelt_version_is_refused_and_not_passed_over(server):
    table = server.table({"game": "icrpg"})
    refused = table.send("gm roll d6", verison=7)
    assert (refused.status_code, "verison" in refused.json()["reason"]) == (422, True)
    assert table.read()["version"] == 0
