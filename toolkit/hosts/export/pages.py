"""A lesson or a record as a deck of slides."""

from typing import Any

from toolkit.hosts.export.deck import Deck
from toolkit.hosts.export.solutions import solved
from toolkit.language.messages import Messages, messages_for
from toolkit.language.players import naming
from toolkit.model.seats import ALL_SEEING
from toolkit.records.node import Node
from toolkit.records.record import Record
from toolkit.screens.position import telling
from toolkit.screens.position.telling import Viewpoint
from toolkit.teaching.plan import Plan
from toolkit.teaching.step import Step

OPENING_MOVES = 12  # of a step that is a whole game


def lesson_page(plan: Plan, lang: str) -> str:
    deck, last = Deck(plan.text("title", lang), lang), None
    for number, step in enumerate(plan.steps, start=1):
        words = messages_for(step.state.game.name, lang)
        place = words("lesson:step", number=number, count=len(plan.steps))
        deck.contents.append(
            {"label": f"{number}. {step.text('title', lang)}", "slide": len(deck.slides)}
        )
        last = _add_step(deck, step, place, last, words)
    return deck.html()


def _add_step(deck: Deck, step: Step, place: str, last: int | None, words: Messages) -> int:
    """The step as it is set, then its solution move by move, and at last its verdict."""
    viewpoint, asked, told, line = solved(step, words)
    card = {"place": place, **{key: asked[key] for key in ("title", "paragraphs", "task")}}
    choices = asked["choices"]
    note = {"show": "", "play": words("export:played-in-app")}.get(
        step.kind, words("export:next-shows")
    )
    first = {"choices": choices, "places": asked["places"], "note": note}
    last = deck.add(Node(step.state), viewpoint, last, **card, **first)
    if step.kind == "play":
        line, told = line[:OPENING_MOVES], told | {"explanation": []}
    answer = [choice["text"] for choice in choices if choice["isRight"]]
    for node in line or [Node(step.state)] * bool(choices):
        last = deck.add(node, viewpoint, last, **card, answer=answer)
    deck.slides[last] |= {"explanation": told["explanation"], "rules": told["rules"]}
    return last


def record_page(record: Record, lang: str) -> str:
    with naming(record.names):
        return _record_deck(record, lang).html()


def _record_deck(record: Record, lang: str) -> Deck:
    game = record.start.game
    words = messages_for(game.name, lang)
    deck = Deck(words("export:record", game=words("game:title")), lang)
    viewpoint = Viewpoint(ALL_SEEING, lang)
    slides: dict[Node | None, int | None] = {None: None}
    main_line: set[Node | None] = {None}
    row: list[Node] = []  # a move, or the moves of a deal, which share a slide
    for node in record.root.walk():
        row = [*row, node] if telling.joins_last(node) else [node]
        is_first = node.parent is None or next(iter(node.parent.children.values())) is node
        if is_first and node.parent in main_line:
            main_line.add(node)
        if any(map(telling.joins_last, node.children.values())):
            continue
        title = words("export:move", number=node.depth) if node.parent else words("export:start")
        card: dict[str, Any] = {"title": title, "comment": node.comment}
        if len(row) > 1:
            events = telling.told(row, viewpoint)
            card["lines"] = [telling.line_data(event, game, lang) for event in events]
            card["move"] = game.rules[node.events[0].rule].title(lang)
        slides[node] = slide = deck.add(node, viewpoint, slides[row[0].parent], **card)
        if node in main_line:
            label = f"{node.depth}. {deck.slides[slide]['move']}" if node.parent else title
            has_more = " *" * bool(node.comment or len(node.children) > 1)
            mover = node.parent.state.to_move if node.parent else None
            deck.contents.append({"label": label + has_more, "seat": mover, "slide": slide})
    return deck
