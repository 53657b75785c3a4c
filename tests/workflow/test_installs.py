"""`wordaxis run` with the short config, installed in a clean environment outside the checkout."""

import shutil
import subprocess
import sys

import pytest
from study_folder import Study, copy_tree
from toy_study import write_user_files

from wordaxis.config.defaults import BUNDLE

pytestmark = pytest.mark.slow


def call(*command, **options):
    subprocess.run(command, check=True, **options)


@pytest.fixture
def project(tmp_path):
    project = copy_tree(tmp_path / "project")
    for file in ("pyproject.toml", "README.md", ".gitignore", "Makefile"):
        shutil.copy(BUNDLE / file, project)
    return project


def as_wheel(project):
    wheels = project.with_name("wheels")
    call(sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", wheels, project)
    return next(wheels.glob("*.whl"))


def as_git_url(project):
    git = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], ["commit", "-qm", "Test", "--no-gpg-sign"]):
        call(*git, *command, cwd=project)
    return f"git+{project.as_uri()}"


@pytest.mark.parametrize("packaged", [as_wheel, as_git_url])
def test_the_whole_study_runs_from_any_folder(packaged, project, tmp_path):
    environment, folder = tmp_path / "environment", tmp_path / "any folder"
    call(sys.executable, "-m", "venv", environment)
    call(environment / "bin/pip", "install", "-q", packaged(project))
    shutil.rmtree(project)
    folder.mkdir()
    write_user_files(folder)

    config = {"network": "packages", "cache": str(BUNDLE / "resources/downloads")}
    study, program = Study(folder, project, config), [environment / "bin/wordaxis", "run"]
    run = study.run(program=program)
    assert "site-packages/wordaxis/bundle/profiles/default" in run.output
    assert study.table("cross_validation", method="maxcov").r.item() > 0.9
    assert study.table("datasets", dataset="SSA-G").status.item() == "ok"
    assert (folder / "results/report.html").is_file()
    assert not study.run(program=program).jobs
    planned = study.run("-n", "-F", "--profile", "workflow/profiles/slurm", program=program)
    assert "Group job study" in planned.output
