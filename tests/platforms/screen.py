"""One X server with no display, for the programs that need a window."""
import atexit
import functools
import os
import subprocess

from support import scratch


@functools.cache
def on_screen() -> dict[str, str]:
    """The environment of a new user on that screen."""
    server = subprocess.Popen(["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1400x900x24"],
                              stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    atexit.register(server.communicate)
    atexit.register(server.terminate)
    home = scratch(atexit.register)
    return {"PATH": os.environ["PATH"], "HOME": str(home), "XDG_RUNTIME_DIR": str(home), "LANG": "C.UTF-8",
            "DISPLAY": ":" + server.stdout.readline().strip()}
