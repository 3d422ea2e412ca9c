import errno
import json
import math
from pathlib import Path

import pytest

from toolkit.files.reading import read_data
from toolkit.files.writing import write_json
from toolkit.inputs.errors import InvalidInput


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
@pytest.mark.parametrize(
    ("name", "text"), [("庭 a.json", '\r\n{"a": "é"}\r\n'), ("A.TOML", '#\ra = "é"\r\n')]
)
def test_files_as_editors_save_them(encoding, name, text):
    Path(name).write_bytes(text.encode(encoding))
    assert read_data(name) == {"a": "é"}


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (b"", "empty"),
        (b'{"a": ', "not valid JSON.*line 1"),
        (b'{"a": [1,]}', "comma"),
        (b'// mine\n{"a": 1}', "no comments"),
        (b'```json\n{"a": 1}\n```', "some other kind of file, which begins '```json"),
        (b"a = 1", "must end in .toml"),
        (b"[]", "expected named fields"),
        (b'{"a": 1, "a": 2}', "'a' is given twice"),
        (b'{"a": "\xe9"}', "save it as UTF-8"),
        (b'{"a": 1, "b\0\0\0\0', "zero bytes, so it is damaged"),
        pytest.param(b"[" * 100_000, "nested too deeply", id="deep"),
    ],
)
def test_a_bad_file_is_refused_by_name(content, complaint):
    Path("bad.json").write_bytes(content)
    with pytest.raises(InvalidInput, match=f"bad.json: .*{complaint}"):
        read_data("bad.json")


def test_a_figure_that_python_writes_in_capitals_is_read_back():
    Path("row.json").write_text(json.dumps({"most": math.inf, "mean": math.nan}))
    most, mean = read_data("row.json").values()
    assert most == math.inf and math.isnan(mean)


def test_a_missing_file_is_refused_by_name():
    with pytest.raises(InvalidInput, match=r"none\.json: cannot be read"):
        read_data("none.json")


def test_a_failed_save_leaves_the_old_file_whole(monkeypatch):
    write_json("game.json", {"old": 1})

    def full_disk(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("os.fsync", full_disk)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        write_json("game.json", {"new": 2})
    assert read_data("game.json") == {"old": 1}
    assert [path.name for path in Path().iterdir()] == ["game.json"]
