"""Jinja, without the work that it would repeat for every icon and button of every push."""

import operator
import re
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame
from jinja2.environment import TemplateModule
from jinja2.runtime import Context, Macro
from jinja2.utils import missing
from markupsafe import Markup, escape
from msgspec import Struct

_SCALARS = (str, int, float, type(None))
_UNSAFE = re.compile("[&<>'\"]")


class _Template(Template):
    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        """An imported macro sees only its arguments, so the same ones give the same HTML."""
        module = super().make_module(*args, **kwargs)
        for name, value in vars(module).items():
            if isinstance(value, Macro):
                setattr(module, name, _remembering(value))
        return module

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """Every template has the same globals, so an importer's need no looking at."""
        return self._module or super()._get_default_module()


class _CodeGenerator(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline("call, escape = environment.call, environment.escape")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802
        """`{{ "a" if b }}` gives empty text, where Jinja would make and escape an Undefined."""
        for child in node.nodes:
            if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                child.expr2 = nodes.Const("", environment=self.environment)
        super().visit_Output(node, frame)

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        """A plain call. Jinja's would ask each time if the function wants `pass_context`."""
        self.write("call(")
        self.visit(node.node, frame)
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self.write(")")


class QuickEnvironment(Environment):
    template_class = _Template
    code_generator_class = _CodeGenerator
    call: Any = operator.call

    def __init__(self, **options: Any) -> None:
        super().__init__(cache_size=-1, **options)  # a plain dict, with no lock or order to keep
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]
        self.filters["list"] = list
        self.filters["selectattr"] = partial(self._sifted, True)
        self.filters["rejectattr"] = partial(self._sifted, False)

    @staticmethod
    def escape(value: object) -> str:
        """Without the copies that `markupsafe.escape` makes of what is safe as it stands."""
        if type(value) is Markup or (type(value) is str and not _UNSAFE.search(value)):
            return value
        return str(value) if type(value) is int else escape(value)

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A plain dict, where Jinja's ChainMap would be walked at every render and import."""
        return {**self.globals, **d} if d else self.globals

    def getitem(self, obj: Any, argument: Any) -> Any:
        """A record has no items, so it is not asked for one first."""
        if isinstance(obj, Struct) and isinstance(argument, str):
            value = getattr(obj, argument, missing)
            return self.undefined(obj=obj, name=argument) if value is missing else value
        return super().getitem(obj, argument)

    def _sifted(
        self, wanted: bool, things: Iterable[Any], attribute: str | int, test: str = "", *args: Any
    ) -> Iterator[Any]:
        """Looks the test up once, and not for each thing. An attribute is never a dotted path."""
        passes: Any = self.tests[test] if test else bool
        value_of = self.getitem
        return (t for t in things or () if bool(passes(value_of(t, attribute), *args)) is wanted)


def _remembering(macro: Macro) -> Callable[..., str]:
    remembered = lru_cache(maxsize=2048, typed=True)(macro)  # typed, to tell Markup from text

    def call(*args: object, **kwargs: object) -> str:
        for value in (*args, *kwargs.values()) if kwargs else args:
            if not isinstance(value, _SCALARS):
                return macro(*args, **kwargs)
        return remembered(*args, **kwargs)

    return call
