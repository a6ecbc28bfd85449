"""What `timerdie --version` says."""

from importlib.machinery import EXTENSION_SUFFIXES
from importlib.metadata import version
from pathlib import Path

PACKAGE = Path(__file__).parent.parent


def describe_build(package: Path = PACKAGE) -> str:
    # A build compiles all of the rules or none, so one extension module settles it.
    compiled = any(any(package.rglob(f"*{suffix}")) for suffix in EXTENSION_SUFFIXES)
    return f"timerdie {version('timerdie')} ({'compiled' if compiled else 'pure Python'})"
