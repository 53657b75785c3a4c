import pytest
from planted import planted

import wordaxis as wa
from wordaxis.cli.main import main


@pytest.fixture
def data(tmp_path, monkeypatch):
    """A folder with vectors.txt, gender.csv and lists.csv, as the current one."""
    data = planted()
    monkeypatch.chdir(tmp_path)
    wa.save_vectors("vectors.txt", data.vectors)
    gender = data.scores["gender"]
    rows = zip(gender.words, gender.values, strict=True)
    (tmp_path / "gender.csv").write_text("word,score\n" + "".join(f"{w},{s}\n" for w, s in rows))
    columns = zip(*([name, *words] for name, words in data.lists.items()), strict=True)
    (tmp_path / "lists.csv").write_text("".join(",".join(row) + "\n" for row in columns))
    return data


@pytest.fixture
def wordaxis(capsys):
    def run(command, succeeds=True):
        assert main(command.split()) == (0 if succeeds else 1), capsys.readouterr().err
        return capsys.readouterr()

    return run
