"""Jinja, without the work that it would repeat for every icon and button of every push."""

from collections.abc import Callable, MutableMapping
from functools import lru_cache
from typing import Any

from jinja2 import Environment, Template
from jinja2.environment import TemplateModule
from jinja2.runtime import Macro

_SCALARS = (str, int, float, type(None))


class _Template(Template):
    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        """An imported macro sees only its arguments, so the same ones give the same HTML."""
        module = super().make_module(*args, **kwargs)
        for name, value in vars(module).items():
            if isinstance(value, Macro):
                setattr(module, name, _remembering(value))
        return module


class QuickEnvironment(Environment):
    template_class = _Template

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, where Jinja's ChainMap would be walked at every render and import."""
        return {**self.globals, **d} if d else self.globals


def _remembering(macro: Macro) -> Callable[..., str]:
    remembered = lru_cache(maxsize=256, typed=True)(macro)  # typed, to tell Markup from text

    def call(*args: object, **kwargs: object) -> str:
        for value in (*args, *kwargs.values()):
            if not isinstance(value, _SCALARS):
                return macro(*args, **kwargs)
        return remembered(*args, **kwargs)

    return call
