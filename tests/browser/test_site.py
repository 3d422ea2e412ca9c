"""The exported site in Chromium, from a plain file server and from one file, with no other host."""

import json
import shutil
import threading
from contextlib import closing
from pathlib import Path

import pytest
from playwright.sync_api import expect

import toolkit as tk
from tests.browser.axe import serious_faults
from tests.browser.explorer import Tree
from tests.browser.lab import WAIT_MS, Table
from tests.browser.phone import PHONE, Phone
from tests.browser.presenter import PROJECTOR, Room
from tests.browser.site import LAUNCH, serving, until_ready
from tests.browser.test_coming_back import FIRST_MOVE, until_kept
from tests.browser.test_phone import solution
from tests.browser.test_presenter import download
from tests.catalog.five_tribes_ring.positions import NAME
from tests.catalog.test_plugins import FILES, python_with
from tests.files.samples import SAMPLES
from toolkit.catalog.registry import OURS
from toolkit.hosts.site.build import Site
from toolkit.screens.board.new_game import start_match
from toolkit.search.match import Match
from toolkit.teaching.step import right_choices

pytestmark = pytest.mark.slow

PATH = "school/a%20class/"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    if not shutil.which("npm"):
        pytest.skip("npm is needed to build a site")
    root, site = tmp_path_factory.mktemp("site"), Site(list(OURS), [], "en")
    (root / "school").mkdir()
    site.write_folder(root / "school/a class")
    site.write_file(root / "all.html")
    return root


@pytest.fixture
def server(built):
    with serving(built) as server:
        yield server


@pytest.fixture(scope="module")
def browser(shared_lab):
    with closing(shared_lab.browser.browser_type.launch(**LAUNCH)) as browser:
        yield browser


@pytest.fixture
def visit(browser):
    rooms = []

    def visit(address, is_ready=True, **context):
        rooms.append(Room.on(browser.new_page(**{"viewport": PROJECTOR} | context), address))
        if is_ready:
            until_ready(rooms[-1].page)
        return rooms[-1]

    yield visit
    for room in rooms:
        room.page.context.close()
        own = ("http://127.0.0.1:", "file:", "data:", "blob:")
        assert (room.errors, [each for each in room.addresses if not each.startswith(own)]) == (
            [],
            [],
        )


def with_profile(browser):
    """A browser that has what it had when it was last closed."""
    launch = browser.browser_type.launch_persistent_context
    return closing(launch(Path("profile").resolve(), viewport=PROJECTOR, **LAUNCH))


def test_games_and_a_first_step_show_before_python_and_an_early_click_counts(built, server, visit):
    parts = sorted((built / "school/a class/parts").iterdir(), key=lambda part: part.stat().st_size)
    has_arrived = threading.Event()
    server.before = lambda path: path.endswith(parts[-1].name) and has_arrived.wait(WAIT_MS / 1000)
    room = visit(server.address + PATH, is_ready=False)
    expect(room.page.locator(".bl-game-cards .bl-still > svg")).to_have_count(len(OURS))
    expect(room.page.locator(".bl-loading")).to_contain_text("MB")
    room.speak("ja")
    room.press(NAME, "lesson")
    lesson = room.table()
    expect(lesson.root).to_contain_text(tk.Lesson(NAME, lang="ja").steps[0].text("title", "ja"))
    lesson.root.locator('[data-move="take A"]').click()
    has_arrived.set()
    until_ready(room.page)
    lesson.move(*FIRST_MOVE[1:])
    expect(lesson.root.locator(".bl-card")).to_have_attribute("data-verdict", "passed")
    assert serious_faults(room.page) == []


def test_a_newcomer_to_one_game_fetches_under_10_mb_and_no_other_game(built, server, visit):
    folder, is_free = built / "school/a class", threading.Event()
    page = (folder / "index.html").read_text(encoding="utf-8")
    parts = json.loads(page.partition('id="site">')[2].partition("</script>")[0])["parts"]
    needed = [parts[name] for name in ("python", "boardlab", "game/five-tribes", "en/five-tribes")]
    allowed = ("lesson", "icon.png", "manifest.json", *(part["address"] for part in needed))
    server.before = lambda path: path.endswith(allowed) or is_free.wait(WAIT_MS / 1000)
    lesson = visit(f"{server.address}{PATH}index.html?game=five-tribes&activity=lesson").table()
    lesson.press("step 2")
    lesson.move(lesson.moves()[0])
    is_free.set()
    assert len(page.encode()) + sum(part["size"] for part in needed) < 10_000_000


def test_a_whole_lesson_from_one_file_on_a_phone_and_its_hand_in(built, visit):
    room = visit(f"{(built / 'all.html').as_uri()}?game=khiva&activity=lesson", **PHONE)
    phone, lesson = Phone(room.page, 1), tk.Lesson("khiva", progress=False)
    phone.hurry()
    steps = [step for step in lesson.steps if step.kind != "play"]
    for index, step in enumerate(steps):
        lesson.screen.course.go_to(index)
        phone.settle()
        if step.kind in ("predict", "why"):
            phone.press(f"choice {right_choices(step)[0]}")
        for move in solution(lesson.screen.course):
            phone.settle()
            phone.move(move)
        phone.settle()
        phone.press("next")
    phone.press("hand-in")
    phone.root.locator("dialog input").first.fill("Aya")
    file = download(room.page, lambda: phone.press("submit"))
    handed_in = json.loads(file.read_bytes())
    assert [name for name, done in handed_in["steps"].items() if done.get("passed")] == [
        step.id for step in steps
    ]
    assert tk.Results(".").problems == [] and handed_in["learner"] == "Aya"


def new_game(board, seats, seed):
    board.press("new")
    for seat, player in enumerate(seats, start=1):
        board.root.locator(f"dialog [name=P{seat}]").select_option(index=player)
    board.root.locator("[name=seed]").fill(str(seed))
    board.press("submit")


@pytest.mark.parametrize(
    ("name", "seats"),
    [(NAME, [2, 3]), ("khiva", [1, 1]), ("karesansui", [1, 2]), ("five-tribes", [1, 1])],
)
def test_a_seeded_game_between_bots_is_the_same_as_in_cpython(server, visit, name, seats):
    board = visit(f"{server.address}{PATH}?game={name}&activity=board").table()
    board.hurry()
    if board.root.locator('[data-button="scenes"]').count():
        board.press("scenes")
    new_game(board, seats, seed=11)
    board.page.wait_for_function("parseInt(document.querySelector('.bl-place').textContent) > 70")
    saved = tk.Record.load(download(board.page, lambda: board.save_as("game.json")))
    here, _ = start_match(Match(tk.Record(tk.load(name).new(0))), {}, saved.seats, 11)
    for _ in saved.moves:
        here.step()
    assert (saved.start, saved.moves) == (here.record.start, here.record.moves)


def test_from_one_file_a_game_against_a_bot_with_hints_a_review_and_a_solved_tree(built, visit):
    room = visit((built / "all.html").as_uri())
    board = room.open("tic-tac-toe", "board")
    new_game(board, [0, 1], seed=3)
    while board.moves():
        board.press("hint")
        board.settle()
        board.move(board.root.locator(".bl-suggested").first.get_attribute("data-move"))
        board.settle()
    assert board.totals()[0] >= board.totals()[1]
    board.press("review")
    expect(board.root.locator(".bl-plot svg").first).to_be_visible()
    room.switch_to("explorer")
    tree = Tree(room.page, 1)
    tree.press("solve")
    tree.settle()
    expect(tree.root).to_contain_text("final margin is 0 with best play. This is proved")


def test_the_explorers_tabs_practice_and_set_up_do_without_numpy(server, visit):
    room = visit(server.address + PATH)
    for game, tab in (("khiva", "payoffs"), (NAME, "watch"), (NAME, "effort")):
        tree = room.open(game, "explorer")
        tree.press(f"tab {tab}")
        tree.settle()
        expect(
            tree.root.locator(".bl-pane :is(.point, .bl-plot svg):visible").first
        ).to_be_visible()
        expect(tree.root.locator(".bl-error")).to_have_count(0)
    tree.press("tab tree")
    room.page.mouse.move(*Tree(room.page, 1).find("take B"))
    expect(tree.root.locator(".bl-glance svg")).to_be_visible()
    expect(room.open("karesansui", "practice").root).to_contain_text("Question 1")
    assert room.switch_to("setup").moves() and room.switch_to("puzzles").moves()


def test_a_shared_link_warns_of_secrets_and_opens_on_another_device(server, visit):
    room = visit(f"{server.address}{PATH}?game=khiva&activity=board")
    room.table().move(move := room.table().moves()[0])
    room.press("share")
    row = room.page.locator(".bl-link-row").first
    expect(row).to_contain_text("every secret")
    assert serious_faults(room.page) == []
    link = row.locator("input").input_value()
    other = visit(link).table()
    assert tk.Record.load(download(other.page, lambda: other.save_as("a.json"))).moves == [move]
    expect(visit(link[:-20]).lobby).to_contain_text("damaged")


def test_work_outlasts_the_browser_the_network_and_a_new_build(built, browser, tmp_path):
    shutil.copytree(built / "school/a class", folder := tmp_path / "public")
    with serving(folder) as server, with_profile(browser) as monday:
        room = Room.on(monday.new_page(), f"{server.address}?game={NAME}&activity=lesson")
        until_ready(room.page)
        room.table().move(*FIRST_MOVE)
        until_kept(room, r"\"passed\": true")
        room.page.locator("footer[data-offline]").wait_for(state="attached")

    with with_profile(browser) as on_a_train:
        room = Room.on(on_a_train.new_page(), server.address)
        until_ready(room.page)
        expect(room.table().root).to_contain_text("1 of 23 passed")
        explorer = room.open("kuhn-poker", "explorer")
        explorer.settle()
        explorer.press("tab effort")  # whose chart needs plotly
        expect(explorer.root.locator(".bl-plot svg").first).to_be_visible()

    # The teacher's next build has their own lesson and plug-in, and none of our other games.
    (folder / "CNAME").write_text("mine")
    python = python_with(FILES, tmp_path / "source", tmp_path / "installed")
    own = ["--game", "nim", "--lesson", SAMPLES / "lessons/lesson.toml"]
    done = python("-m", "toolkit", "export", "site", "-o", folder, "--replace", *own)
    assert (done.returncode, (folder / "CNAME").read_text()) == (0, "mine"), done.stderr
    with serving(folder, server.server_port), with_profile(browser) as friday:
        room = Room.on(friday.new_page(), server.address)
        until_ready(room.page)
        expect(room.page.locator(".bl-game-cards button")).to_have_count(2)
        expect(room.open(NAME, "lesson").root).to_contain_text("1 of 23 passed")
        room.press("games", "lesson.toml")
        expect(room.table().root).to_contain_text("0 of 5 passed")
        expect(room.open("nim", "lesson").root).to_contain_text("The last stone")
        room.page.goto(f"{server.address}?game=khiva")
        expect(room.lobby).to_contain_text("“khiva”, which is not here")


def test_work_in_one_file_outlasts_the_browser(built, browser):
    address = (built / "all.html").as_uri()
    with with_profile(browser) as monday:
        room = Room.on(monday.new_page(), address)
        until_ready(room.page)
        room.open(NAME, "lesson").move(*FIRST_MOVE)
        until_kept(room, r"\"passed\": true")
    with with_profile(browser) as friday:
        room = Room.on(friday.new_page(), address)
        expect(Table(room.page, 1).root).to_contain_text("1 of 23 passed")


def test_a_refused_store_and_a_failed_download_are_told_plainly(built, browser, server):
    with closing(browser.new_context()) as private:
        private.add_init_script("indexedDB.open = () => { throw new DOMException('refused'); }")
        room = Room.on(private.new_page(), f"{server.address}{PATH}?game={NAME}&activity=lesson")
        until_ready(room.page)
        room.table().move(*FIRST_MOVE)
        expect(room.page.locator(".bl-alarm")).to_contain_text("cannot keep your work")
    with closing(browser.new_context()) as cut_off:
        cut_off.route("**/parts/*", lambda route: route.abort())
        (page := cut_off.new_page()).goto(server.address + PATH)
        expect(page.locator(".bl-loading")).to_contain_text("could not be downloaded")


def test_it_has_the_notices_of_what_it_carries(built):
    page = (built / "all.html").read_text(encoding="utf-8")
    for notice in ("Mozilla Public License", "PYTHON SOFTWARE FOUNDATION", "NetworkX Developers"):
        assert notice in page
