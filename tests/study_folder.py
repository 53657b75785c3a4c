"""A folder in which a test runs the real workflow, and what the run left there."""

import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

import yaml
from toy_study import DEFAULTS, write_mirror, write_user_files

from wordaxis.config.defaults import BUNDLE
from wordaxis.study.columns import TABLES
from wordaxis.study.rows import read_table


def tsv(*names):
    return [f"results/tables/{name}.tsv" for name in names]


TIDY = tsv(*(name for name in TABLES if name != "series"))


def copy_tree(folder: Path) -> Path:
    """A copy of the workflow and the library, which no edit reaches in the middle of a test."""
    for part in ("config", "envs", "profiles", "scripts", "src", "workflow"):
        shutil.copytree(BUNDLE / part, folder / part)
    shutil.copy2(BUNDLE / "Snakefile", folder)
    return folder


@dataclass(frozen=True)
class Run:
    code: int
    output: str

    @property
    def jobs(self) -> Counter:
        """How many jobs of each rule finished, without the rules that only name targets."""
        finished = Counter(re.findall(r"Finished jobid: \d+ \(Rule: (\w+)\)", self.output))
        del finished["all"]
        return finished


@dataclass
class Study:
    """`config` is merged after `my.yaml`. Nothing is downloaded unless a test allows it."""

    folder: Path
    tree: Path
    config: dict = field(default_factory=dict)
    environment: dict = field(default_factory=dict)

    @classmethod
    def toy(cls, folder: Path, tree: Path) -> "Study":
        folder.mkdir(parents=True, exist_ok=True)
        write_user_files(folder)
        return cls(folder, tree, write_mirror(folder))

    def set(self, **settings):
        for key, value in settings.items():
            self.config[key] = self.config.get(key, {}) | value if type(value) is dict else value

    def start(self, *arguments, cores=2, program=None) -> subprocess.Popen:
        (self.folder / "test.yaml").write_text(yaml.safe_dump(self.config))
        configs = [name for name in ("my.yaml", "test.yaml") if (self.folder / name).exists()]
        program = program or [sys.executable, "-m", "snakemake", "-s", self.tree / "Snakefile"]
        environment = os.environ | {"WORDAXIS_NETWORK": "none", "WORDAXIS_MIRROR": ""}
        environment |= {"PYTHONPATH": str(self.tree / "src"), "no_proxy": "127.0.0.1"}
        return subprocess.Popen(
            [*program, *arguments, "--cores", str(cores), "--configfile", *configs],
            cwd=self.folder,
            env=environment | self.environment,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
        )

    def attempt(self, *arguments, **options) -> Run:
        with self.start(*arguments, **options) as process:
            output = process.communicate()[0]
        return Run(process.returncode, output)

    def run(self, *arguments, **options) -> Run:
        run = self.attempt(*arguments, **options)
        assert run.code == 0, run.output[-6000:]
        assert not re.findall(r".*\wWarning:.*", run.output)
        return run

    def refused(self, *arguments) -> Run:
        """A run that fails as a user should see it: with a message, and no traceback."""
        run = self.attempt(*arguments)
        assert run.code != 0, run.output[-6000:]
        assert "Traceback" not in run.output, run.output[-6000:]
        return run

    def table(self, name, **values):
        """The rows of a result table that have these values."""
        table = read_table(self.folder / tsv(name)[0])
        for column, value in values.items():
            table = table[table[column] == value]
        return table

    def tables(self) -> dict[str, bytes]:
        return {path.name: path.read_bytes() for path in self.folder.glob("results/tables/*.tsv")}

    def mirror_file(self, source) -> Path:
        return self.folder / "mirror" / DEFAULTS["sources"][source]["file"]
