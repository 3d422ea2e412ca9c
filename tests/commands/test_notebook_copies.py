from pathlib import Path

import pytest

from toolkit.commands.main import jupyter_flags, main
from toolkit.commands.notebook_copies import MANIFEST, copy_notebooks

OURS, THEIRS = Path("ours"), Path("theirs")


def release(text):
    (OURS / "game").mkdir(parents=True, exist_ok=True)
    for name in ("start.ipynb", "game/play.ipynb"):
        (OURS / name).write_text(text)
    return copy_notebooks(OURS, THEIRS)


def contents():
    return [(THEIRS / name).read_text() for name in ("start.ipynb", "game/play.ipynb")]


def test_an_upgrade_replaces_only_untouched_copies():
    release("first")
    (THEIRS / "start.ipynb").write_text("my notes")
    assert release("first") == []
    assert release("second") == ["start.ipynb"]
    assert contents() == ["my notes", "second"]


def test_a_deleted_copy_comes_back():
    release("first")
    (THEIRS / "start.ipynb").unlink()
    release("first")
    assert contents() == ["first", "first"]


def test_without_the_manifest_nothing_is_overwritten():
    release("first")
    (THEIRS / MANIFEST).write_text("damaged")
    release("second")
    assert contents() == ["first", "first"]


def test_it_listens_on_loopback_unless_told_otherwise():
    assert "--ip=127.0.0.1" in jupyter_flags(THEIRS, ["--port", "9000"])
    flags = jupyter_flags(THEIRS, ["--ip=localhost", "--no-browser"])
    assert [flag for flag in flags if "ip=" in flag] == ["--ip=localhost"]
    assert flags[-1] == "--no-browser"


def test_a_folder_that_cannot_be_made_is_reported(capsys):
    Path("file").write_text("")
    assert main(["--folder", "file/notebooks"]) == 1
    assert "cannot copy the notebooks" in capsys.readouterr().err


def test_an_unknown_command_is_refused(capsys):
    with pytest.raises(SystemExit):
        main(["presnet"])
    assert "unknown command 'presnet'" in capsys.readouterr().err
