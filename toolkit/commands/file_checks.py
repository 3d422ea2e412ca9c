"""What `boardlab check` does with a file of each format. `file_formats.py` lists them."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from toolkit.adapters.textbook.game import load_file
from toolkit.catalog.registry import load
from toolkit.commands.position_checks import GivenGame, describe_any_game, who_is_to_move
from toolkit.experiments import journal
from toolkit.files.reading import read_bytes, read_data
from toolkit.inputs.errors import InvalidInput, inside, nearest, shown, unknown_name
from toolkit.inputs.names import Names
from toolkit.language.messages import languages
from toolkit.model.errors import IllegalMove
from toolkit.model.game import Game
from toolkit.model.notation import read_move
from toolkit.records.record import Record
from toolkit.teaching.plan import load_plan, plan_from_data
from toolkit.teaching.progress_file import LessonProgress, read_progress
from toolkit.teaching.proof import flaws_of, listing_of
from toolkit.teaching.results import bundled_plan
from toolkit.teaching.translations import beside, read_translation


class Report(NamedTuple):
    """What a check returns. If the file does not open, it raises InvalidInput instead."""

    summary: str
    game: str | None = None  # the one that the file names
    flaws: list[str] = []  # of a file that opens all the same
    listing: Iterable[str] = ()  # for --lines, and worked out only then


def _counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'s' * (count != 1)}"


def check_record(file: str) -> Report:
    record = Record.load(file)
    game, nodes = record.start.game, list(record.root.walk())
    variations = sum(not node.children for node in nodes) - 1
    return Report(
        f"a record of {game.name} for {_counted(game.players, 'player')}, with "
        f"{_counted(len(nodes) - 1, 'move')} and {_counted(variations, 'variation')}; "
        f"it opens at move {len(record.moves):,}, where {who_is_to_move(record.state)}",
        game.name,
    )


def check_game_file(file: str) -> Report:
    tree = load_file(file, {}).tree
    players, nodes = ", ".join(tree.players), _counted(len(tree.nodes), "node")
    return Report(f"the game {shown(tree.title)} for {players}, with {nodes}")


def check_finished_games(file: str) -> Report:
    heading, rows = journal.read_journal(file)
    run = f"{heading['game']} between {', '.join(heading['bots'])}, with the seed {heading['seed']}"
    return Report(f"{_counted(len(rows), 'finished game')} of {run}", heading["game"])


def check_lesson(file: str) -> Report:
    plan = load_plan(file)
    steps = "its one step" if len(plan.steps) == 1 else f"all {len(plan.steps)} steps"
    game = plan.steps[0].state.game.name
    return Report(f"{steps} can be passed", game, list(flaws_of(plan)), listing_of(plan))


def check_translation(file: str) -> Report:
    name = Path(file).with_suffix("")  # such as my-lesson.ja
    with inside(file):
        content = read_bytes(file)
        if not name.suffix:
            raise InvalidInput(f"its name must have the language, as in {name.name}.ja.ftl")
        lang = Names(languages()).read("language", name.suffix[1:])
        texts = read_translation(content, lang)
        if not texts:
            raise InvalidInput("it has no texts")
    lesson = beside(name.with_suffix(".toml")) or beside(name.with_suffix(".json"))
    summary = f"{_counted(len(texts), 'text')} in {lang}"
    if lesson is None:
        return Report(f"{summary}; there is no {name.stem}.toml beside it to compare them with")
    data = read_data(lesson)
    with inside(lesson):
        plan = plan_from_data(data)
    with inside(file):
        plan.texts.add(lang, content)
    game = plan.steps[0].state.game.name
    return Report(f"{summary}, which translate all of {lesson.name}", game, plan.texts.flaws())


def check_progress(file: str) -> Report:
    data, parts = read_data(file), []
    flaws: list[str] = []
    with inside(file):
        lessons = read_progress(data)
        for form in lessons:
            with inside("game"):
                flaws += _unknown_names(form, load(form.game) if form.game else None)
            parts.append(f"the lesson {form.lesson}, with {_counted(form.passed, 'step')} passed")
    first = lessons[0]
    kind = f"a hand-in from {first.learner}" if first.game and first.learner else "progress"
    return Report(f"{kind} in {'; and '.join(parts)}", first.game, flaws)


def _unknown_names(form: LessonProgress, game: Game[Any] | None) -> Iterator[str]:
    """Steps, rules and moves that look misspelt. A lesson skips them, as it may have changed."""
    plan = bundled_plan(form.lesson)
    steps = {step.id: step for step in plan.steps} if plan else {}
    if form.current and form.current not in {*form.steps, *steps}:
        yield f"current: {unknown_name('step', form.current, [*form.steps, *steps])}"
    for name, done in form.steps.items():
        if name not in steps and nearest(name, steps.keys() - form.steps.keys(), closeness=0.8):
            yield f"steps: {unknown_name('step', name, steps)}"
        if game and (rule := next((r for r in done.rules if r not in game.rules), None)):
            yield f"steps.{name}.rules: {unknown_name('rule', rule, game.rules)}"
        try:
            for move in done.moves if name in steps else ():
                read_move(steps[name].state.game, move)
        except IllegalMove as refusal:
            yield f"steps.{name}.moves: {refusal}"


def check_position_or_components(file: str, given: GivenGame | None = None) -> Report:
    data = read_data(file)
    with inside(file):
        return Report(describe_any_game(data, given))
