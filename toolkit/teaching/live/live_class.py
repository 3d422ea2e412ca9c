"""One class, from its start to its end. All of it is kept, so that it outlasts a restart."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel

from toolkit.files.reading import read_bytes
from toolkit.files.writing import write_whole
from toolkit.inputs.normalise import plain
from toolkit.records.record import Record
from toolkit.teaching.live.assignments import Assignment
from toolkit.teaching.live.polls import Poll
from toolkit.teaching.live.pupils import Enrolment, Pupil
from toolkit.teaching.live.tables import SharedTable

FOLDER = "boardlab-class"
STATE_FILE = ".class.json"
RESUME_SECONDS = 2 * 60 * 60  # after which a class that was never ended counts as over

Mode = Literal["follow", "work", "teams", "free"]


class ClassState(BaseModel):
    """It is deleted when the class ends, so it is no format that must go on opening."""

    code: str
    secret: str  # the teacher's
    mode: Mode = "follow"
    is_locked: bool = False
    hides_names: bool = False
    pupils: list[Enrolment] = []
    poll: Poll | None = None
    assignment: Assignment | None = None
    teams: dict[str, list[list[str]]] = {}  # by the file of their game


class LiveClass:
    def __init__(self, folder: Path, state: ClassState) -> None:
        self.folder = folder
        self.marks = folder / "marks"
        self.state = state
        self.on_work: Callable[[], None] = lambda: None  # called when a pupil's progress changes
        self.pupils = {each.id: self._pupil(each) for each in state.pupils}
        self.tables = {
            file: SharedTable(Record.load(folder / "games" / file), teams)
            for file, teams in state.teams.items()
        }

    @classmethod
    def begin(cls, home: Path, code: str, secret: str) -> Self:
        day = time.strftime("%Y-%m-%d")
        folders = (home / FOLDER / f"{day}-class-{number}" for number in count(1))
        folder = next(each for each in folders if not each.exists())
        folder.mkdir(mode=0o700, parents=True)  # it holds names, marks and secrets
        (folder / "marks").mkdir()
        live = cls(folder, ClassState(code=code, secret=secret))
        live.save()
        return live

    @classmethod
    def resume(cls, home: Path) -> Self | None:
        """The class that was in use a short while ago, and was not ended."""
        for file in sorted(home.glob(f"{FOLDER}/*/{STATE_FILE}"), reverse=True):
            with suppress(ValueError, OSError):  # then a new class begins, and the marks stay
                last = max(path.stat().st_mtime for path in file.parent.rglob("*"))
                if time.time() - last < RESUME_SECONDS:
                    return cls(file.parent, ClassState.model_validate_json(read_bytes(file)))
        return None

    def save(self) -> None:
        self.state.pupils = [pupil.enrolment for pupil in self.pupils.values()]
        self.state.teams = {file: table.teams for file, table in self.tables.items()}
        write_whole(self.folder / STATE_FILE, self.state.model_dump_json().encode())

    def end(self) -> None:
        (self.folder / STATE_FILE).unlink(missing_ok=True)

    # Pupils

    def _pupil(self, enrolment: Enrolment) -> Pupil:
        return Pupil(enrolment, self.marks, lambda: self.on_work())

    def by_key(self, key: str) -> Pupil | None:
        return next((p for p in self.pupils.values() if is_same(p.enrolment.key, key)), None)

    def has_name(self, name: str) -> bool:
        return plain(name) in (plain(pupil.name) for pupil in self.pupils.values())

    def numbers(self) -> dict[str, int]:
        """What stands for hidden names. The order of joining or of names would give them away."""
        return {pupil: number for number, pupil in enumerate(sorted(self.pupils), start=1)}

    def join(self, name: str) -> Pupil:
        enrolment = Enrolment(id=secrets.token_hex(4), name=name, key=secrets.token_urlsafe(18))
        pupil = self.pupils[enrolment.id] = self._pupil(enrolment)
        self.seat_anywhere(pupil.id)
        self.save()
        return pupil

    def remove(self, pupil: str) -> None:
        """Their marks stay in the folder."""
        self.unseat(pupil)
        self.pupils.pop(pupil, None)
        if self.state.poll and not self.state.poll.is_closed:
            self.state.poll.ballots.pop(pupil, None)

    # Games

    def set_tables(self, tables: list[SharedTable]) -> None:
        """The records of earlier games stay in the folder."""
        games = self.folder / "games"
        games.mkdir(exist_ok=True)
        names = (f"game-{number}.json" for number in count(1))
        free = (name for name in names if not (games / name).exists())
        self.tables = {next(free): table for table in tables}
        for table in tables:
            self.save_table(table)

    def save_table(self, table: SharedTable) -> None:
        for file in (file for file, each in self.tables.items() if each is table):
            table.record.save(self.folder / "games" / file)

    def table_of(self, pupil: str) -> SharedTable | None:
        return next((t for t in self.tables.values() if t.seat_of(pupil) is not None), None)

    def seat_anywhere(self, pupil: str) -> None:
        if teams := [team for table in self.tables.values() for team in table.teams]:
            min(teams, key=len).append(pupil)

    def unseat(self, pupil: str) -> None:
        for table in self.tables.values():
            table.teams = [[each for each in team if each != pupil] for team in table.teams]

    def names_at(self, table: SharedTable) -> tuple[str, ...]:
        """A seat that is one pupil's has their name, and a team keeps its P1 or P2."""
        return tuple(self.pupils[team[0]].name if len(team) == 1 else "" for team in table.teams)


def is_same(secret: str, given: str) -> bool:
    return secrets.compare_digest(secret.encode(), given.encode(errors="replace"))
