"""Whatever happens during a save, the old file stays whole and nobody's progress is lost."""

import os
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest

import toolkit as tk
from tests.files.samples import SAMPLES
from tests.files.subprocesses import SECONDS, posix_only, run, start
from tests.teaching.lessons import course_of
from toolkit.files.writing import write_whole
from toolkit.storage.stores import FolderStore
from toolkit.teaching.plan import load_plan
from toolkit.teaching.progress import Progress
from toolkit.teaching.progress_file import LessonProgress, StepProgress

OLD, PROGRESS = Path("old.json"), Path("progress.json")

FULL_DISK = """
import resource
from toolkit.files.writing import write_whole
resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000))
write_whole("old.json", b"new" * 1000)
"""
STALLS_WHILE_SAVING = """
import os
from tests.files.test_saving import mine
os.fsync = lambda file: (print("written", flush=True), input())
mine().note("one", [], hints=5)
"""
ASKS_FOR_HINTS = """
from tests.files.test_saving import mine
progress = mine()
print("ready", flush=True), input()
for _ in range(40):
    progress.note("one", [], hints=1)
"""


def mine():
    steps = dict.fromkeys(["one", "two", "three", *(f"s{n}" for n in range(20))], StepProgress())
    return Progress(LessonProgress(lesson="mine", steps=steps), str(PROGRESS), FolderStore())


@posix_only
def test_a_full_disk():
    OLD.write_text("old")
    code, output = run(FULL_DISK)
    assert code == 1 and "File too large: 'old.json'" in output
    assert (OLD.read_text(), list(Path().iterdir())) == ("old", [OLD])


def test_a_kill_leaves_the_old_file_and_no_lock():
    progress = mine()
    progress.note("one", [], hints=1)
    before = PROGRESS.read_bytes()
    with start(STALLS_WHILE_SAVING) as child:
        said = child.stdout.readline()
        child.kill()
    assert (said, PROGRESS.read_bytes()) == ("written\n", before)
    progress.note("one", [], hints=1)
    assert mine().of("one").hints == 2


@posix_only
@pytest.mark.parametrize("mode", [0o600, 0o664])
def test_permissions_and_links_stay(mode):
    OLD.write_text("old")
    OLD.chmod(mode)
    Path("link.json").symlink_to(OLD)
    write_whole("link.json", b"new")
    assert (OLD.read_text(), stat.S_IMODE(OLD.stat().st_mode)) == ("new", mode)


@posix_only
def test_a_pipe_is_written_to_and_not_replaced():
    os.mkfifo("pipe")
    with os.fdopen(os.open("pipe", os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_whole("pipe", b"page")
        assert reader.read() == b"page"


def test_a_file_that_windows_holds_for_a_moment(monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "Access is denied")] * 2

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    write_whole(OLD, b"new")
    assert (OLD.read_text(), refusals) == ("new", [])


def test_two_kernels_lose_none_of_each_others_progress():
    with ExitStack() as stack:
        children = [stack.enter_context(start(ASKS_FOR_HINTS)) for _ in range(2)]
        for child in children:
            stack.callback(child.kill)
            assert child.stdout.readline() == "ready\n"
        for child in children:
            print(file=child.stdin, flush=True)
        assert [child.wait(SECONDS) for child in children] == [0, 0]
    assert mine().of("one").hints == 2 * 40


def test_nor_do_threads():
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: mine().note(f"s{n}", [], True), range(20)))
    assert all(mine().of(f"s{n}").passed for n in range(20))


def test_a_change_that_waits_too_long_is_saved_with_the_next(monkeypatch):
    monkeypatch.setattr("toolkit.storage.stores.LOCK_SECONDS", 0)
    progress = mine()
    with FolderStore().locked(str(PROGRESS)):
        progress.note("one", [], hints=1)
    assert "Another notebook" in progress.problem
    progress.note("one", [], hints=1)
    assert (progress.problem, mine().of("one").hints) == (None, 2)


def test_going_to_a_step_keeps_the_attempt_that_another_notebook_began():
    plan = load_plan(SAMPLES / "lessons/lesson.toml")
    first, second = (course_of(plan) for _ in range(2))
    first.go_to(4)
    first.play("take A")
    second.go_to(4)
    assert course_of(plan).progress.of("step-5").moves == ["take A"]


@pytest.mark.parametrize("damage", [b"", b'{"format": "boardlab-prog', b"\0" * 50])
def test_progress_that_is_damaged_while_open_is_not_overwritten(damage):
    progress = mine()
    progress.note("one", [], passed=True)
    PROGRESS.write_bytes(damage)
    progress.note("two", [], passed=True)
    assert "move it away" in progress.problem and PROGRESS.read_bytes() == damage
    with pytest.raises(tk.InvalidInput, match="move it away"):
        mine()
    PROGRESS.unlink()
    progress.note("three", [])
    assert all(mine().of(step).passed for step in ("one", "two"))
