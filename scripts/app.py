"""Where the double-click app starts."""

import os
import shutil
import sys
import webbrowser
from multiprocessing import freeze_support

from timerdie.cli import main


def use_the_systems_own_libraries_for_the_browser() -> None:
    """On Linux the app's libraries come first in the path, and a browser may not run on them."""
    if sys.platform == "linux" and shutil.which("xdg-open"):
        path = os.environ.get("LD_LIBRARY_PATH_ORIG", "")
        opener = webbrowser.BackgroundBrowser(["env", f"LD_LIBRARY_PATH={path}", "xdg-open", "%s"])
        webbrowser.register("system", None, opener, preferred=True)


if __name__ == "__main__":
    freeze_support()  # the simulator's workers are this same program
    use_the_systems_own_libraries_for_the_browser()
    status = main()
    if status and len(sys.argv) == 1 and sys.stdin.isatty():
        # A double-clicked window would close before its message could be read.
        input("Press Enter to close this window.")
    sys.exit(status)
