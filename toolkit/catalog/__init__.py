"""The games by name. Each folder here is one game, which is imported when it is first loaded.

Every game's folder has the same skeleton. A game has only the parts that it needs, and a part
that is too large for one file is a folder of that name. A part imports only those above it.

    components   what is in the box; the values are in `data/<game>/components.toml`
    settings     the options, in the `Settings` that bring them and the box to the rules
    state        one moment of play, as immutable `Facts`
    scoring      `score_sheet`
    rules        `all_moves`, `moves`, `odds` and `play`, all in `rules/turn.py`
    guidance     `prompt` and `refusal`: what to do now, and why a move is not legal
    secrets      `view` and `sample`: what a seat knows, and how the rest might lie
    forecast     `signs` of the points to come, their `TOPICS`, and the game's `share_left`
    phrases      `phrase`: moves in plain words, for trees and explanations
    practice     its `Syllabus`: what Practice asks, and the mistakes that learners make
    position     `from_position` and `to_position`
    picture      `draw` in `picture/table.py`, `text` in `picture/plain_text.py`, and the
                 `symbols` of a printed key in `picture/key.py`
    workshop     building anything, legal or not, to see it scored
    editor       setting up a position by clicking
    game         the game's class, which joins the parts up with the help of `skeleton.py`

A function has the name of the method of `model/logic.py` or `model/abilities.py` that it becomes.
If it needs the settings, they are its first argument. A small game is a `tk.SimpleGame`, and has
only `state`, `picture` and a `game` with its rules.

To add an option:

1. Add a line to `Settings`, with the id of the rule that it changes and then its values:
   `tea_bonus: int = choice("score.tea", 0, 1, 2)`. The first value is the default, which is also
   what a saved game without that option gets. (A count or a value that belongs to the pieces is
   no option, but a field of `Components`, such as `gems_per_point`.)
2. Read `settings.tea_bonus` in the rule.
3. In each language's `data/<game>/<language>/game.ftl`, add `.tea_bonus = <label>` under
   `option`. The rule's text can quote the value as `{ $tea_bonus }`, or select on it to say nothing
   at the default. If the option is our invention, say so in the rule's `.note`.
4. Run `python -m scripts.rulebooks`, which rewrites `docs/rules/<game>.md`, and
   `python -m tests.public_interface > tests/public_interface.txt`, which makes the option public.

To add a rule:

1. Write it in the file of `rules/` for its part of the rulebook, or in `scoring.py`. An effect says
   what it did with `tell("camel.jump", "jumped", *places, **values)`. That is the sentence
   `.jumped` of the message `camel_jump`. `values` fill in its variables, and `places`, such as
   "region:A", light up in the picture.
2. To forbid a move, leave it out of `moves`, and return such a `tell` for it from `refusal` in
   `guidance.py`. A mover must always be left some move.
3. List its id in `data/<game>/rules.toml`, with its basis: "text", "published" or "house".
4. Write its text, `.title` and sentences in each language's `game.ftl`. A house ruling also needs
   a `.note` that says why.
5. Saved games must still replay. So a rule that changes play goes behind an option, whose default
   is the old rule. If a function then needs the settings, join it up in `game.py` with
   `with_settings` in place of `staticmethod`.
6. Run `python -m scripts.rulebooks`, `boardlab check <game> <game>-puzzles`, and the tests in
   `tests/catalog/<game>/` and `tests/conformance/`.

To add a game, make its folder here and `data/<game>/`; there is no list to add it to. Its
`game.py` defines one class, whose `name` is the folder's with hyphens for underscores. Follow a
game of about its size, and try it with `tk.check_game`.
"""
