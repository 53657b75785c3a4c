"""A one-node SLURM on loopback, which lasts as long as a `with` block. It needs root."""

import os
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import psutil

# Snakemake's plugin drops SLURM_CONF, so the configuration must be at the default path.
CONFIGURATION = Path("/etc/slurm/slurm.conf")
OTHER_PLACES = ("/etc/slurm-llnl/slurm.conf", "/usr/local/etc/slurm.conf", "/run/slurm/conf")
CORES, MEMORY_MB = 2, 16_000

TEMPLATE = """\
ClusterName=wordaxis-test
SlurmctldHost={host}(127.0.0.1)
SlurmctldPort={controller_port}
SlurmdPort={node_port}
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmUser=root
AuthInfo=socket={folder}/munge.socket
StateSaveLocation={folder}/state
SlurmdSpoolDir={folder}/spool
SlurmctldPidFile={folder}/slurmctld.pid
SlurmdPidFile={folder}/slurmd.pid
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
MinJobAge=86400
NodeName={host} NodeAddr=127.0.0.1 CPUs={cores} RealMemory={memory}
PartitionName=main Nodes=ALL Default=YES State=UP
PartitionName=other Nodes=ALL State=UP
"""


class Occupied(RuntimeError):
    """The machine has a SLURM of its own."""


def refuse_if_configured(configuration: Path = CONFIGURATION) -> None:
    signs = [str(path) for path in (configuration, *OTHER_PLACES) if os.path.lexists(path)]
    signs += [name for name in ("SLURM_CONF", "SLURM_CONF_SERVER") if os.environ.get(name)]
    running = {process.info["name"] for process in psutil.process_iter(["name"])}
    if signs := signs + sorted(running & {"slurmctld", "slurmd"}):
        raise Occupied(f"This machine has a SLURM already ({', '.join(signs)}). Use another.")


@contextmanager
def one_node_cluster(configuration: Path = CONFIGURATION) -> Iterator[None]:
    refuse_if_configured(configuration)
    with ExitStack() as undo:
        folder = Path(undo.enter_context(tempfile.TemporaryDirectory(prefix="slurm-")))
        folder.chmod(0o755)  # munged insists that clients can reach its socket.
        with configuration.open("x") as file:
            undo.callback(configuration.unlink)
            file.write(_settings(folder))
        (folder / "munge.key").touch(0o600)
        (folder / "munge.key").write_bytes(os.urandom(128))

        def start(*command: str) -> None:
            process = subprocess.Popen(command, stdin=subprocess.DEVNULL)
            undo.callback(process.wait)
            undo.callback(process.terminate)

        own = [f"--{kind}-file={folder}/munge.{kind}" for kind in ("key", "pid", "seed", "log")]
        start("munged", "--foreground", f"--socket={folder}/munge.socket", *own)
        _wait_until((folder / "munge.socket").exists, "munged to start")
        start("slurmctld", "-D")
        start("slurmd", "-D")
        _wait_until(lambda: "idle" in ask("sinfo", "-h", "-o", "%t"), "the node to be idle")
        undo.callback(_cancel_jobs)
        yield


def ask(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout


def _settings(folder: Path) -> str:
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as b:
        ports = {"controller_port": a.getsockname()[1], "node_port": b.getsockname()[1]}
    host = socket.gethostname().partition(".")[0]
    return TEMPLATE.format(host=host, folder=folder, cores=CORES, memory=MEMORY_MB, **ports)


def _cancel_jobs() -> None:
    ask("scancel", "--user=root")
    _wait_until(lambda: not ask("squeue", "-h"), "the jobs to end")


def _wait_until(condition, what: str) -> None:
    for _ in range(240):
        if condition():
            return
        time.sleep(0.25)
    raise TimeoutError(f"Waited a minute for {what}.")


if __name__ == "__main__":
    try:
        refuse_if_configured()
    except Occupied as error:
        raise SystemExit(error) from None
    if os.geteuid():
        raise SystemExit("Starting a SLURM takes root.")
