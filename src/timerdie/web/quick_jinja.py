"""Jinja, without the work that it would repeat for every icon and button of every push."""

import re
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from functools import cache, lru_cache, partial
from types import FunctionType
from typing import Any

from jinja2 import Environment, Template, nodes
from jinja2.compiler import CodeGenerator, Frame, MacroRef
from jinja2.environment import TemplateModule
from jinja2.runtime import Context
from jinja2.utils import missing
from markupsafe import escape
from msgspec import Struct

_SCALARS = (str, int, float, type(None))
_UNSAFE = re.compile("[&<>'\"]")


class _Template(Template):
    def make_module(self, *args: Any, **kwargs: Any) -> TemplateModule:
        """An imported macro sees only its arguments, so the same ones give the same HTML."""
        module = super().make_module(*args, **kwargs)
        for name, value in vars(module).items():
            if isinstance(value, FunctionType):
                setattr(module, name, _remembering(value))
        return module

    def _get_default_module(self, ctx: Context | None = None) -> TemplateModule:
        """Every template has the same globals, so an importer's need no looking at."""
        return self._module or super()._get_default_module()


class _Names(dict[str, Any]):
    def __missing__(self, name: str) -> Any:
        return missing


class _Context(Context):
    """Keeps every name in one dict, so that finding one runs no Python."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.vars = _Names(self.parent)
        self.resolve_or_missing = self.vars.__getitem__  # type: ignore[method-assign, assignment]


class _CodeGenerator(CodeGenerator):
    """Writes the usual case in line, where Jinja would call a helper. It always escapes."""

    _is_first_argument = False

    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:  # noqa: N802
        super().visit_Template(node, frame)
        self.writeline("escape = environment.escape")

    def visit_Output(self, node: nodes.Output, frame: Frame) -> None:  # noqa: N802
        """A run of text and values is handed on whole."""
        if frame.require_output_check:
            return super().visit_Output(node, frame)
        self.writeline(f"{frame.buffer}.extend((" if frame.buffer else "yield ''.join((", node)
        for child in node.nodes:
            if isinstance(child, nodes.TemplateData):
                self.writeline(f"{child.data!r},")
                continue
            if isinstance(child, nodes.CondExpr) and child.expr2 is None:
                child.expr2 = nodes.Const("", environment=self.environment)  # not an Undefined
            self.writeline("value if type(value := ", child)
            self.visit(child, frame)
            self.write(") is Markup else escape(value),")
        return self.writeline("))")

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:  # noqa: N802
        self.write("(value if (value := getattr(owner := ")
        self.visit(node.node, frame)
        self.write(f", {node.attr!r}, missing)) is not missing")
        self.write(f" else environment.getattr(owner, {node.attr!r}))")

    def visit_Call(self, node: nodes.Call, frame: Frame, forward_caller: bool = False) -> None:  # noqa: N802
        """A plain call. Jinja's would ask each time if the function wants `pass_context`."""
        self.write("(")
        if isinstance(node.node, nodes.Getattr):
            self.visit(node.node.node, frame)
            self.write(f").{node.node.attr}(")
        else:
            self.visit(node.node, frame)
            self.write(")(")
        self._is_first_argument = True
        self.signature(node, frame, {"caller": "caller"} if forward_caller else None)
        self._is_first_argument = False
        self.write(")")

    def write(self, x: str) -> None:
        """`signature` puts a comma before each argument, even the first."""
        super().write(x.removeprefix(", ") if self._is_first_argument else x)
        self._is_first_argument = False

    def macro_def(self, macro_ref: MacroRef, frame: Frame) -> None:
        """A plain function, so that Python and not Jinja matches the arguments to their names."""
        passed = [argument.name for argument in macro_ref.node.args]
        taken = [f"{name}=missing" for name in passed]
        if macro_ref.accesses_varargs:
            taken.append("*varargs")
        if macro_ref.accesses_caller:
            taken.append("caller=environment.undefined(name='caller')")
            passed.append("caller")
        if macro_ref.accesses_kwargs:
            taken.append("**kwargs")
            passed.append("kwargs")
        if macro_ref.accesses_varargs:
            passed.append("varargs")
        drawn = f"str.__new__(Markup, _body({', '.join(passed)}))"
        self.write(f"(lambda _body: lambda {', '.join(taken)}: {drawn})(macro)")


class QuickEnvironment(Environment):
    template_class = _Template
    code_generator_class = _CodeGenerator
    context_class = _Context

    def __init__(self, **options: Any) -> None:
        super().__init__(cache_size=-1, **options)  # a plain dict, with no lock or order to keep
        self.get_template = cache(self.get_template)  # type: ignore[method-assign]
        self.filters["list"] = list
        self.filters["selectattr"] = partial(self._sifted, True)
        self.filters["rejectattr"] = partial(self._sifted, False)

    @staticmethod
    def escape(value: object) -> str:
        """Without the copies that `markupsafe.escape` makes of what is safe as it stands."""
        if type(value) is str and not _UNSAFE.search(value):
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


def _remembering(macro: Callable[..., str]) -> Callable[..., str]:
    remembered = lru_cache(maxsize=2048, typed=True)(macro)  # typed, to tell Markup from text

    def call(*args: object, **kwargs: object) -> str:
        for value in (*args, *kwargs.values()) if kwargs else args:
            if not isinstance(value, _SCALARS):
                return macro(*args, **kwargs)
        return remembered(*args, **kwargs)

    return call
