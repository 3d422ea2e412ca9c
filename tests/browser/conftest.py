import pytest

from tests.browser.lab import NO_BROWSER, find_browser, running_lab
from tests.browser.presenter import running_presenter
from tests.kernels import assert_no_kernel_is_left, write_settings


@pytest.fixture(scope="package")
def shared_lab(tmp_path_factory):
    if not find_browser():
        pytest.skip(NO_BROWSER)
    home = tmp_path_factory.mktemp("lab")
    write_settings(home / "ipython")
    with running_lab(home) as lab:
        yield lab


@pytest.fixture(scope="package")
def address(tmp_path_factory):
    """Of the presenter."""
    with running_presenter(tmp_path_factory.mktemp("present")) as address:
        yield address


@pytest.fixture
def lab(shared_lab, request):
    shared_lab.page_errors.clear()
    failures = request.session.testsfailed
    yield shared_lab
    shared_lab.tidy(keep_page=request.session.testsfailed == failures)
    assert_no_kernel_is_left()
    # anywidget loads our scripts from blob: addresses, which tells their errors from JupyterLab's.
    assert [error for error in shared_lab.page_errors if "blob:" in error] == []
