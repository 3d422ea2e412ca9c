import os
import shutil

import pytest
from hypothesis import settings

from tests.conformance.sealed_bids import RULES, WORDS, SealedBids
from toolkit.core import registry
from toolkit.core.bundled import DATA

settings.register_profile("quick", max_examples=60, derandomize=True, deadline=None, database=None)
settings.load_profile("quick")

pytest.register_assert_rewrite("tests.conformance.checks")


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
def sealed_bids(tmp_path, monkeypatch):
    """The class of a tiny game with secrets, registered for one test."""
    data = shutil.copytree(DATA, tmp_path / "data")
    (data / SealedBids.name).mkdir()
    (data / SealedBids.name / "en").mkdir()
    (data / SealedBids.name / "en" / "game.ftl").write_text(WORDS)
    (data / SealedBids.name / "rules.toml").write_text(RULES)
    monkeypatch.setattr("toolkit.core.messages.DATA", data)
    monkeypatch.setattr("toolkit.core.rules.DATA", data)
    monkeypatch.setitem(registry._GAMES, SealedBids.name, SealedBids)
    return SealedBids
