import gc
import os
from unittest.mock import patch

import pytest
from hypothesis import settings

from tests.conformance.sealed_bids import RULES, WORDS, SealedBids
from tests.kernels import assert_no_kernel_is_left, write_settings
from toolkit.catalog import registry
from toolkit.files import game_data

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

# Hundreds of kernels and other processes are started, and each would compile the package again.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out slow and browser tests")


def is_slow(test):
    mark = test.get_closest_marker("slow")
    return mark is not None and not ("unless" in mark.kwargs and mark.kwargs["unless"] in test.name)


def needs_browser(test):
    return test.path.parent.name == "browser"


def pytest_collection_modifyitems(config, items):
    # A worker that runs out of tests takes some from the end of another's list. So the first
    # worker starts the browser, and another starts one only when nothing else is left to do.
    items.sort(key=lambda test: (0, not is_slow(test)) if needs_browser(test) else (1,))
    if config.getoption("quick"):
        left_out = {test for test in items if is_slow(test) or needs_browser(test)}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [test for test in items if test not in left_out]


def pytest_collection_finish():
    """Spare the garbage collector its rounds through all the modules and tests."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session", autouse=True)
def kernels(tmp_path_factory):
    """They get settings of their own, and none outlives the tests."""
    write_settings(folder := tmp_path_factory.mktemp("ipython"))
    with patch.dict(os.environ, IPYTHONDIR=str(folder)):
        yield
    assert_no_kernel_is_left()


@pytest.fixture(autouse=True)
def own_working_folder(tmp_path, monkeypatch):
    """Lessons and boards save into the working folder, which must not be the checkout."""
    monkeypatch.chdir(tmp_path)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"in CI a skip is a failure: {report.longrepr[-1]}"
    return report


@pytest.fixture
def own_games():
    """Whatever a test registers is forgotten after it."""
    with patch.dict(registry.REGISTERED), patch.dict(game_data.GAME_DATA):
        yield


@pytest.fixture
def sealed_bids(tmp_path, monkeypatch, own_games):
    """The class of a tiny game with secrets, registered for one test."""
    data = tmp_path / "data" / SealedBids.name
    (data / "en").mkdir(parents=True)
    (data / "en" / "game.ftl").write_text(WORDS)
    (data / "rules.toml").write_text(RULES)
    monkeypatch.setattr(SealedBids, "data_folder", data)
    return registry.register(SealedBids)
