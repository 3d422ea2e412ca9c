"""The part of a set-up that writes a lesson: it adds steps, deletes them and gives the file."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import PureWindowsPath
from typing import Any

from toolkit.files.reading import decode, parse_data
from toolkit.inputs.errors import InvalidInput, inside
from toolkit.inputs.forms import Form
from toolkit.language.formatting import seat_name
from toolkit.model.game import State
from toolkit.screens.dialogs import with_suffix
from toolkit.screens.editor.screen import EditorScreen
from toolkit.screens.task import Task
from toolkit.search.work import Work
from toolkit.storage.kept_work import FOLDER
from toolkit.storage.stores import Store
from toolkit.teaching import authoring
from toolkit.teaching.puzzles import Unsolved

KINDS = ("puzzle", "move", "show", "play")


class Draft(Form):
    """What has been typed for a step. It is kept until the step is saved."""

    file: str
    kind: str = KINDS[0]
    title: str = ""
    text: str = ""
    gain: int | None = 1


class LessonWriter:
    """`built` gives the position on the board, or raises InvalidInput if that is impossible."""

    def __init__(self, screen: EditorScreen, store: Store, built: Callable[[], State]) -> None:
        self._screen = screen
        self._store = store
        self._built = built
        self._draft_file = f"{FOLDER}/.{screen.target.name}_step.json"
        self._draft = Draft(file=f"my-{screen.target.name}.toml")
        with suppress(InvalidInput):
            self._draft = Draft.read(parse_data(store.read(self._draft_file)))

    def on_draft(self, **fields: Any) -> None:
        self._draft = Draft.read(fields)
        self._screen.autosave.keep_from_now_on()  # even a position that was only brought here
        with suppress(OSError):  # they are told when the step itself cannot be saved
            self._store.write(self._draft_file, self._draft.model_dump_json().encode())

    # Adding a step

    def on_open_step(self) -> None:
        self._built()
        self._screen.dialog = {
            "name": "save-step",
            "kinds": [[kind, self._screen.words(f"setup:{kind}")] for kind in KINDS],
            "draft": self._draft.model_dump(),
            "folder": self._store.folder,
        }

    def on_step(self, **fields: Any) -> None:
        screen, state = self._screen, self._built()
        self.on_draft(**fields)
        if state.to_move is None:
            raise InvalidInput(screen.words("core.over:refused"))
        screen.begin(Task(self._save(self._draft, state), "setup:checking"))

    def _save(self, draft: Draft, state: State) -> Work[None]:
        screen, name = self._screen, with_suffix(draft.file, ".toml")
        if draft.kind == "puzzle":
            state = _after_draws(state)
        try:
            fields = yield from self._fields_of(draft, state)
            with inside(name):
                lesson = yield from authoring.with_step(self._text_of(name), state, fields)
        except Unsolved:
            raise InvalidInput(screen.words("setup:too-hard")) from None
        except authoring.AlreadyThere:
            raise InvalidInput(screen.words("setup:there", file=name)) from None
        except authoring.Unpassable:
            key = "setup:no-wrong-move" if draft.kind == "puzzle" else "setup:no-way"
            raise InvalidInput(screen.words(key)) from None
        if screen.save_dialog.write(name, lesson.encode()):
            self.on_draft(file=name, kind=draft.kind)
            screen.tell(
                "done", screen.words("setup:saved", file=name, depth=fields.get("depth", 0))
            )

    def _text_of(self, name: str) -> str:
        if self._store.has(name):
            return decode(self._store.read(name))
        stem = PureWindowsPath(name).stem  # either slash
        return authoring.new_lesson(stem, self._screen.target.name)

    def _fields_of(self, draft: Draft, state: State) -> Work[dict[str, Any]]:
        words, seat = self._screen.words, seat_name(_after_draws(state).to_move or 0)
        fields: dict[str, Any] = {"kind": draft.kind, "title": draft.title}
        if draft.text or draft.kind != "puzzle":  # which explains itself
            fields["text"] = draft.text or state.prompt().text(words.lang)
        if draft.kind == "puzzle":
            return fields | (yield from authoring.puzzle_fields(state))
        if draft.kind == "move":
            task = words("setup:gain-task", score=draft.gain or 1)
            return fields | {"seat": seat, "task": task, "goal": {"gain": draft.gain or 1}}
        if draft.kind == "play":
            rivals = [name for name in map(seat_name, range(state.game.players)) if name != seat]
            bots = dict.fromkeys(rivals, "greedy")
            return fields | {"seat": seat, "task": words("setup:play-task"), "bots": bots}
        return fields | {"see_all": True}

    # The lessons so far

    def on_open_lessons(self, file: str | None = None) -> None:
        files = [name for name in self._store.names(".toml") if self._is_for_this_game(name)]
        file = next((name for name in (file, self._draft.file, *files) if name in files), None)
        with inside(file):
            steps = authoring.step_titles(self._text_of(file)) if file else []
        self._screen.dialog = {"name": "lessons", "files": files, "file": file, "steps": steps}

    def _is_for_this_game(self, name: str) -> bool:
        """The game's menu tells of a file that cannot be read."""
        with suppress(InvalidInput):
            data = parse_data(self._store.read(name), is_toml=True)
            return data.get("game") == self._screen.target.name
        return False

    def on_delete_step(self, file: str, index: int, title: str) -> None:
        with inside(file):
            lesson = decode(self._store.read(file))
            if authoring.step_titles(lesson)[index : index + 1] != [title]:
                raise InvalidInput(self._screen.words("setup:changed"))
            self._store.write(file, authoring.without_step(lesson, index).encode())
        self.on_open_lessons(file)

    def on_download_lesson(self, file: str) -> None:
        with inside(file):
            self._screen.download(file, self._store.read(file))
        self._screen.tell("done", self._screen.words("board:downloaded", file=file))


def _after_draws(state: State) -> State:
    """With the likeliest of any draws that open the turn."""
    while odds := state.odds():
        state = state.play(max(odds, key=odds.__getitem__))
    return state
