"""The games by name. Each folder here is one game, which is imported when it is first loaded.

Every game's folder has the same skeleton. A game has only the parts that it needs, and a part
that is too large for one file is a folder of that name. A part imports only those above it.

    components   what is in the box; the values are in `data/<game>/components.toml`
    settings     the options, and the `Settings` that bring them and the box to the rules
    state        one moment of play, as immutable `Facts`
    scoring      `score_sheet`
    rules        `all_moves`, `moves`, `odds` and `play`, all in `rules/turn.py`
    guidance     `prompt` and `refusal`: what to do now, and why a move is not legal
    secrets      `view` and `sample`: what a seat knows, and how the rest might lie
    forecast     `signs` of the points to come, which a search goes by
    position     `from_position` and `to_position`
    picture      `draw` in `picture/table.py`, and `text` in `picture/plain_text.py`
    workshop     building anything, legal or not, to see it scored
    editor       setting up a position by clicking
    game         the game's class, which joins the parts up

A function has the name of the method of `model/logic.py` or `model/abilities.py` that calls it.
A small game has only `state`, `picture` and a `game` with its rules.

To add a rule:

1. Write it in the file of `rules/` for its part of the rulebook, or in `scoring.py`. It says what
   it did with `tell(rule_id, sentence)`. If it forbids a move, say why in `guidance.py`.
2. List its id in `data/<game>/rules.toml`.
3. Write its text, `.title` and sentences in `data/<game>/<language>/game.ftl`, in each language.
   The rule `camel.jump` is the message `camel_jump` there.
4. Run `python -m scripts.rulebooks`, which rewrites `docs/rules/<game>.md`.

To add an option:

1. In `settings.py`, list it in `OPTIONS` with the id of the rule that it changes, and give
   `Settings` a field of the same name. A `Choice`'s first value is its default, which is also
   what a saved game without that option gets.
2. Read `settings.<name>` in the rule.
3. In each language's `game.ftl`, label it under `option` and mention it in the rule's text.
4. Run `python -m scripts.rulebooks`, and list the option in `tests/public_interface.txt`.
"""
