"""The SLURM profile: what it would submit, and a run on a real one-node SLURM."""

import re

import numpy as np
import psutil
import pytest
import yaml
from slurm_cluster import CONFIGURATION, CORES, Occupied, ask, one_node_cluster
from study_folder import TIDY, Study
from toy_study import toy_vectors, vector_text

from wordaxis.config.defaults import BUNDLE

PROFILE = "workflow/profiles/slurm"
LOCAL = {"fetch_source", "save_erasers", "gather_table"}
WITHOUT_ACCOUNTING = [
    *("--slurm-no-account", "--slurm-status-command", "squeue"),
    *("--slurm-init-seconds-before-status-checks", "3", "--seconds-between-status-checks", "3"),
]


def planned(study, *targets):
    """The declared resources of each rule's last job in a dry run, and what the run printed."""
    output = study.run(*targets, "-n", "--profile", study.tree / PROFILE).output
    jobs = re.findall(r"rule (\w+):\n(?:.+\n)*? +resources: (.*)", output)
    return {rule: dict(re.findall(r"(mem_mb|runtime)=(\d+)", text)) for rule, text in jobs}, output


def test_every_job_declares_its_needs_and_short_ones_are_grouped(toy):
    toy.set(study={"series": ["mine"]})
    rules, output = planned(toy)
    del rules["all"]
    assert [rule for rule, needs in rules.items() if len(needs) < 2] == []
    grouped = yaml.safe_load((BUNDLE / PROFILE / "config.yaml").read_text())["groups"]
    assert rules.keys() - LOCAL - {"convert_embedding", "follow_series"} == grouped.keys()
    assert re.findall(r"Group job (\w+)", output) == ["study", "render"]


def test_needs_grow_with_a_users_files(toy):
    before = planned(toy, *TIDY)[0]
    for file, size in (("my.vec", 5 * 10**9), ("warmth.csv", 10**8)):
        with (toy.folder / file).open("ab") as sparse:
            sparse.truncate(size)
    after = planned(toy, *TIDY)[0]
    for rule in ("convert_embedding", "match_scores"):
        assert int(after[rule]["mem_mb"]) > int(before[rule]["mem_mb"]) + 2000
        assert int(after[rule]["runtime"]) > int(before[rule]["runtime"])


def test_an_existing_configuration_is_left_alone(tmp_path):
    (theirs := tmp_path / "slurm.conf").write_text("ClusterName=theirs\n")
    with pytest.raises(Occupied, match=r"slurm\.conf"), one_node_cluster(theirs):
        pass
    assert theirs.read_text() == "ClusterName=theirs\n"


def two_embeddings(folder, tree):
    study = Study.toy(folder, tree)
    words, matrix = toy_vectors()
    (folder / "wide.vec").write_bytes(vector_text(words, np.tile(matrix, 20)))
    study.set(embeddings={"a_b&c": {"path": "wide.vec", "language": "fr"}})
    study.set(study={"embeddings": ["mine", "a_b&c"]})
    return study


@pytest.mark.cluster
def test_slurm_gives_the_tables_of_a_local_run(tmp_path, tree):
    local, submitted = (two_embeddings(tmp_path / name, tree) for name in ("local", "submitted"))
    local.run()
    options = ["--profile", tree / PROFILE, "--retries", "0", *WITHOUT_ACCOUNTING]
    with one_node_cluster():
        run = submitted.run(*options, "--default-resources", "slurm_partition=other", cores=CORES)
        jobs = ask("squeue", "-h", "-t", "all", "-o", "%T %P").splitlines()
        assert not submitted.run(*options, cores=CORES).jobs

    assert submitted.tables() == local.tables()
    assert (submitted.folder / "results/report.html").is_file()
    assert set(re.findall(r"localrule (\w+):", run.output)) == LOCAL | {"all"}
    # A conversion and a study for each embedding, and the rendering.
    assert jobs == ["COMPLETED other"] * 5
    assert not CONFIGURATION.exists()
    assert not psutil.Process().children(recursive=True)
