"""Whatever the machine has, a job's libraries keep within the threads that its rule declares."""

import json
import os
import subprocess
import sys

import pytest

from wordaxis.config.defaults import BUNDLE

SCRIPT = """
import json, sys, types
snakemake = types.SimpleNamespace(threads=int(sys.argv[1]))
import job
import polars, scipy.linalg, sklearn.cluster, threadpoolctl
pools = {pool["num_threads"] for pool in threadpoolctl.threadpool_info()}
print(json.dumps([sorted(pools), polars.thread_pool_size()]))
"""


@pytest.mark.parametrize(("threads", "for_polars"), [(1, 1), (4, 3)])
def test_thread_pools(threads, for_polars):
    generous = dict.fromkeys(("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "POLARS_MAX_THREADS"), "8")
    printed = subprocess.check_output(
        [sys.executable, "-c", SCRIPT, str(threads)],
        cwd=BUNDLE / "scripts",
        env=os.environ | generous,
    )
    assert json.loads(printed) == [[1], for_polars]


def test_every_script_sets_its_threads_before_it_loads_a_library():
    for script in {*BUNDLE.glob("scripts/*.py")} - {BUNDLE / "scripts/job.py"}:
        before, found, _ = script.read_text().partition("from job import running")
        imported = {line.split()[1] for line in before.splitlines() if " " in line}
        assert found, script
        assert imported <= sys.stdlib_module_names, script
