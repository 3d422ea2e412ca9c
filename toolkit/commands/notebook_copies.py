"""The user's working copies of our notebooks."""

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
        target, content = folder / name, original.read_bytes()
        ours = sha256(content).hexdigest()
        theirs = sha256(target.read_bytes()).hexdigest() if target.exists() else None
        if theirs in (None, ours, copied.get(name)):
            if theirs != ours:
                target.parent.mkdir(parents=True, exist_ok=True)
                write_whole(target, content)
            copied[name] = ours
        elif copied.get(name) != ours:
            kept.append(name)
    write_json(folder / MANIFEST, copied)
    return kept
