"""Where the double-click app starts."""

import sys
from multiprocessing import freeze_support

from timerdie.cli import main

if __name__ == "__main__":
    freeze_support()  # the simulator's workers are this same program
    status = main()
    if status and len(sys.argv) == 1 and sys.stdin.isatty():
        # A double-clicked window would close before its message could be read.
        input("Press Enter to close this window.")
    sys.exit(status)
