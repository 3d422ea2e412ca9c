import pytest

from tests.browser.lab import NO_BROWSER, find_browser, running_lab


@pytest.fixture(scope="package")
def shared_lab(tmp_path_factory):
    if not find_browser():
        pytest.skip(NO_BROWSER)
    with running_lab(tmp_path_factory.mktemp("lab")) as lab:
        yield lab


@pytest.fixture
def lab(shared_lab):
    shared_lab.page_errors.clear()
    yield shared_lab
    for context in shared_lab.browser.contexts:
        context.close()
    # anywidget loads our scripts from blob: addresses, which tells their errors from JupyterLab's.
    assert [error for error in shared_lab.page_errors if "blob:" in error] == []
