"""The file that `-o` names."""

from pathlib import Path

from timerdie.cli import UsageError


def check_output(out: Path, *inputs: str) -> None:
    """Before the work is done, so that neither it nor one of the inputs is lost."""
    if not out.absolute().parent.is_dir():
        raise UsageError(f"There is no folder for {out}. Make it, or write elsewhere.")
    if out.is_file() and any(Path(each).is_file() and out.samefile(each) for each in inputs):
        raise UsageError(f"{out} is being read, and would be lost. Give -o another name.")
