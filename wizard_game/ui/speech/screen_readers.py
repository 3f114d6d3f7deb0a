"""Which screen readers are running. Windows has a flag for any, but other programs set it too."""

import subprocess
import sys
from pathlib import PurePath

_READERS = {"nvda", "jfw", "narrator", "voiceover", "orca"}
_PATIENCE_SECONDS = 10


def running_screen_readers() -> set[str]:
    """The screen readers among the running processes. It takes a while, so it is not for the window's thread."""
    is_windows = sys.platform == "win32"
    try:
        listing = subprocess.run(
            ["tasklist", "/fo", "csv", "/nh"] if is_windows else ["ps", "-A", "-o", "comm="],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="ascii",
            errors="replace",
            timeout=_PATIENCE_SECONDS,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
            check=False,
        )
    except (OSError, subprocess.SubprocessError):
        return set()
    programs = (line.partition(",")[0].strip('" ') for line in listing.stdout.splitlines())
    return _READERS & {PurePath(program).stem.lower() for program in programs}
