"""Run a command, then add its seconds and its peaks of memory in megabytes to standard error.

The first peak is of its largest process, mapped files included. The second is the private memory of
its first process, which only Linux tells.
"""

import re
import resource
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

private = [0]


def watch(pid):
    with suppress(OSError):
        while found := re.search(r"RssAnon:\s*(\d+)", Path(f"/proc/{pid}/status").read_text()):
            private.append(int(found[1]))
            time.sleep(0.02)


start = time.perf_counter()
process = subprocess.Popen(sys.argv[1:])
threading.Thread(target=watch, args=[process.pid], daemon=True).start()
status = process.wait()
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
print("", time.perf_counter() - start, megabytes, max(private) / 2**10, file=sys.stderr)
sys.exit(status)
