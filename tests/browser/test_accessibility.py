"""Keys, screen readers and axe-core."""

import pytest
from playwright.sync_api import expect

from tests.browser.axe import serious_faults
from tests.browser.explorer import Tree
from tests.browser.lab import Table, command
from tests.browser.test_explorer import ENDING
from toolkit.catalog.features import games_with
from toolkit.teaching.plan import load_plan
from toolkit.teaching.proof import pass_step
from toolkit.teaching.step import right_choices

WIDGETS = [
    'tk.Board(tk.load("khiva", players=3).new(1))',
    'tk.Board(tk.load("karesansui").new(1), bots={1: "random"}, seed=1)',
    'tk.Lesson("five-tribes-ring", "fa", progress=False)',
    'tk.Workshop("karesansui", lang="ja")',
    "tk.Explorer(ending)",
    'tk.Board(ending, bots={1: "greedy"})',
    'tk.Board(tk.Lesson("five-tribes", progress=False).steps[-1].state)',
    'tk.Board(tk.load("kuhn-poker").new(), bots={1: "random"})',
    'tk.Classroom("khiva")',
]


@pytest.mark.slow
@pytest.mark.parametrize("theme", ["JupyterLab Light", "JupyterLab Dark"])
def test_axe_finds_nothing_serious(lab, theme):
    page = lab.open_cells(ENDING + WIDGETS[0], *WIDGETS[1:], height=7500)
    page.emulate_media(reduced_motion="reduce")
    _, garden, lesson, _, _, board = (Table(page, index) for index in range(6))
    tree = Tree(page, 4)
    try:
        command(page, "apputils:change-theme", {"theme": theme})
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", theme)
        expect(page.locator("#jupyterlab-splash")).to_have_count(0)
        garden.settle()
        garden.move("store", "meditate")
        garden.settle()
        garden.press("undo")
        lesson.move("take A", "drop blue", "drop blue")
        board.press("hint")
        board.settle()
        assert serious_faults(page) == []

        lesson.press("next")
        lesson.press("choice On A")
        board.move("take B", "drop blue", "drop blue")
        board.settle()
        board.press("review")
        board.settle()
        board.press("point 1")
        page.locator('.bl-lobby [data-button="setup"]').click()
        Table(page, 9)
        for tab in ("watch", "effort", "compare"):
            tree.press(f"tab {tab}")
            tree.settle()
            assert serious_faults(page, None if tab == "watch" else tree) == []
        garden.press("new")
        assert serious_faults(page, garden) == []
    finally:
        command(page, "apputils:change-theme", {"theme": "JupyterLab Light"})
        expect(page.locator("body")).to_have_attribute("data-jp-theme-name", "JupyterLab Light")


def test_axe_would_find_a_planted_fault(lab):
    page = lab.browser.new_page()
    page.set_content('<div class="bl-root"><button></button></div>')
    assert [fault[0] for fault in serious_faults(page)] == ["button-name"]


def test_axe_would_find_faded_rows_in_a_notebooks_log(lab):
    board = Table(lab.open_cells(ENDING + "tk.Board(ending)"))
    board.move("take A")
    board.press("undo")
    assert serious_faults(board.page) == []
    board.root.locator(".bl-ahead").evaluate("row => (row.style.opacity = 0.55)")
    assert {fault[0] for fault in serious_faults(board.page)} == {"color-contrast"}


@pytest.mark.slow
@pytest.mark.parametrize("name", games_with("lesson"))
def test_steps_of_each_kind_are_passed_by_tab_and_enter(lab, name):
    lesson = Table(lab.open_cells(f"import toolkit as tk\ntk.Lesson({name!r}, progress=False)"))
    lesson.hurry()
    steps = load_plan(name).steps
    lesson.root.locator("[name=move]").focus()
    for kind in ("move", "predict", "why"):
        step = next(step for step in steps if step.kind == kind)
        controls = [f'[data-button="step {steps.index(step) + 1}"]']
        if kind == "move":
            line = pass_step(step).record.node.path()[1:]
            own = [node.move for node in line if node.parent.state.to_move == step.learner]
            controls += [f'[data-move="{move}"]:visible' for move in own]
        else:
            controls.append(f'[data-button="choice {right_choices(step)[0]}"]')
        for control in controls:
            lesson.tab_to(control)
            lesson.key("Enter")
        expect(lesson.root.locator(".bl-card")).to_have_attribute("data-verdict", "passed")
        expect(lesson.root.locator(".bl-unseen")).to_contain_text(step.title)
        expect(lesson.root.locator(".bl-unseen")).to_contain_text("Well done.")


@pytest.mark.parametrize("name", games_with("puzzles"))
def test_a_game_is_finished_by_typing_and_its_position_is_announced(lab, name):
    start = f'tk.Lesson("{name}-puzzles", progress=False).steps[1].state'
    board = Table(lab.open_cells(f"import toolkit as tk\ntk.Board({start}, see_all=True, seed=1)"))
    announced, field = board.root.locator(".bl-unseen"), board.root.locator("[name=move]")
    at_first = announced.text_content()
    assert at_first == board.root.locator("desc").text_content() != ""
    board.hurry()
    board.type("dance")
    expect(board.strip).to_contain_text("is not a move in this game")
    expect(field).to_have_value("dance")
    while "Game over" not in board.status.inner_text():
        board.type(board.root.locator("datalist option").first.get_attribute("value").upper())
        board.settle()
    expect(field).to_be_focused()
    assert at_first != announced.text_content() == board.root.locator("desc").text_content()


def test_keys_on_a_board_never_reach_jupyterlab(lab):
    page = lab.open_cells(ENDING + "tk.Board(ending)", "1")
    board = Table(page)
    page.evaluate(
        """() => {
          window.executed = [];
          jupyterapp.commands.commandExecuted.connect((_, { id }) => executed.push(id));
        }"""
    )

    def press_shortcuts():
        for key in ("a", "b", "d", "d", "m", "x", "z", "ArrowDown", "Escape", "Shift+L"):
            page.keyboard.press(key)

    board.move("take A")
    press_shortcuts()
    board.press("undo")  # which disables the button that has the focus
    press_shortcuts()
    board.root.locator('[data-button="rules"]').click()
    press_shortcuts()
    board.speak("ja")
    board.strip.click()
    press_shortcuts()
    assert page.evaluate("executed") == []

    page.locator(".jp-InputPrompt").last.click()
    page.keyboard.press("b")
    page.wait_for_function("executed.includes('notebook:insert-cell-below')")
