"""What a route reads from its request, as its source shows."""

import inspect
import re


def bodies_of(route):
    names = re.findall(r"read_json\(\w+, (\w+)", inspect.getsource(route.endpoint))
    return [route.endpoint.__globals__[name] for name in names]


def parameters_of(route):
    asking = r'(?:query_params\.get\(|number_in\(\w+, )"(\w+)"'
    return re.findall(asking, inspect.getsource(route.endpoint))
