"""Run a command, then add its seconds and peak megabytes to standard error."""

import resource
import subprocess
import sys
import time

start = time.perf_counter()
status = subprocess.call(sys.argv[1:])
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
megabytes = peak / (2**20 if sys.platform == "darwin" else 2**10)
print("", time.perf_counter() - start, megabytes, file=sys.stderr)
sys.exit(status)
