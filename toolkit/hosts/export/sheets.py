"""Sheets to print: a game's rules, and a lesson's exercises with an answer key."""

from itertools import groupby
from typing import Any

from toolkit.drawing.svg import Canvas
from toolkit.hosts.export.html import render
from toolkit.hosts.export.ink import for_paper
from toolkit.hosts.export.solutions import solved
from toolkit.inputs.errors import InvalidInput
from toolkit.language.formatting import seat_name
from toolkit.language.messages import Messages, messages_for
from toolkit.model.abilities import DrawsIcons
from toolkit.model.game import Game
from toolkit.model.move_words import each_in_words
from toolkit.model.secrets import viewed_by
from toolkit.records.node import Node
from toolkit.teaching.plan import Plan
from toolkit.teaching.puzzle_text import by_mover
from toolkit.teaching.puzzles import Judge
from toolkit.teaching.step import Step

EXERCISES = ("move", "predict", "why", "puzzle")
SYMBOL_SIZE = 48
MM_PER_UNIT = 0.152  # at least, so that a picture's smallest words, of size 14, print at 6 points


def rules_sheet(game: Game[Any], lang: str) -> str:
    words = messages_for(game.name, lang)
    own = (rule for rule in game.rules.values() if rule.section != "core")
    sections = [(name, list(rules)) for name, rules in groupby(own, lambda rule: rule.section)]
    title = words("export:rules", game=words("game:title"))
    picture = for_paper(game.new(0).view(0).svg(lang))
    return render("rules", words, title=title, sections=sections, picture=picture)


def worksheet(plan: Plan, lang: str) -> str:
    words = messages_for(plan.steps[0].state.game.name, lang)
    exercises = [_exercise(step, words) for step in plan.steps if step.kind in EXERCISES]
    if not exercises:
        raise InvalidInput(f"a worksheet needs a step of one of the kinds {', '.join(EXERCISES)}")
    title = words("export:worksheet", title=plan.text("title", lang))
    symbols = _symbols(plan.steps[0].state.game, words)
    return render("worksheet", words, title=title, exercises=exercises, symbols=symbols)


def _symbols(game: Game[Any], words: Messages) -> dict[str, str]:
    """A picture of each, by its name."""

    def drawn(name: str) -> str:
        assert isinstance(game, DrawsIcons)
        canvas = Canvas(words)
        canvas.icon(game.symbols(canvas)[name], SYMBOL_SIZE, SYMBOL_SIZE)
        return for_paper(canvas.finish(name))

    names = game.symbols(Canvas(words)) if isinstance(game, DrawsIcons) else {}
    return {name: drawn(name) for name in names}


def _exercise(step: Step, words: Messages) -> dict[str, Any]:
    viewpoint, card, told, line = solved(step, words)
    view = viewed_by(step.state, viewpoint.seat)
    given: list[str] = []
    lettered = enumerate(card["choices"], start=ord("a"))
    answer = [f"({chr(at)}) {choice['text']}" for at, choice in lettered if choice["isRight"]]
    if not answer:
        answer = [words("export:one-way", line=by_mover(line, words))]
    if step.kind == "move":
        given = [words("export:your-move", seat=step.learner)]
        # On the screen these would simply happen.
        if others := [n for n in line if n.parent and n.parent.state.to_move != step.learner]:
            given.append(words("export:draws", line=by_mover(others, words)))
    if step.kind == "puzzle":
        scores = [f"{seat_name(seat)} {score}" for seat, score in enumerate(view.scores())]
        given = [words("chart:scores", scores=", ".join(scores).replace("-", "\N{MINUS SIGN}"))]
        best = Judge(step.form.depth).best_moves(Node(step.state))
        names = each_in_words(step.state, [[move] for move in best], words)
        answer.insert(0, words("export:first-moves", moves=words("list:comma").join(names)))
    canvas = Canvas(words, view.own_seat, None, viewpoint.remembers, foretells=False)
    return card | {
        "picture": for_paper(view.picture(canvas)),
        "height": round(canvas.height * MM_PER_UNIT),
        "status": view.prompt().text(words.lang),
        "given": given,
        "answer": answer + told["explanation"],
    }
