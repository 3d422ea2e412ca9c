"""The user's working copies of our notebooks."""

from __future__ import annotations

from hashlib import sha256
from pathlib import Path

from toolkit.files.reading import read_data
from toolkit.files.writing import write_json, write_whole
from toolkit.inputs.errors import InvalidInput

# What each file was when we copied it, which tells an untouched copy from an edited one.
MANIFEST = ".boardlab-copies.json"


def copy_notebooks(source: Path, folder: Path) -> list[str]:
    """Add missing notebooks and update untouched ones. Never overwrite an edited one.

    Returns the names of the edited ones of which we have a newer version.
    """
    try:
        copied = read_data(folder / MANIFEST)
    except InvalidInput:
        copied = {}  # so every file that is there counts as edited
    kept = []
    for original in sorted(source.rglob("*.ipynb")):
        if ".ipynb_checkpoints" in original.parts:
            continue
        name = original.relative_to(source).as_posix()
        target, ours = folder / name, _digest(original)
        theirs = _digest(target) if target.exists() else None
        if theirs != ours and theirs in (None, copied.get(name)):
            target.parent.mkdir(parents=True, exist_ok=True)
            write_whole(target, original.read_bytes())
        elif theirs != ours:
            if copied.get(name) != ours:
                kept.append(name)
            continue
        copied[name] = ours
    write_json(folder / MANIFEST, copied)
    return kept


def _digest(path: Path) -> str:
    return sha256(path.read_bytes()).hexdigest()
