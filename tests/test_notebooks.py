import re

import nbformat
import pytest
from nbclient import NotebookClient

from toolkit.files.bundled import NOTEBOOKS

PATHS = sorted(
    path for path in NOTEBOOKS.rglob("*.ipynb") if ".ipynb_checkpoints" not in path.parts
)
each_notebook = pytest.mark.parametrize(
    "path", PATHS, ids=lambda path: f"{path.parent.name}/{path.name}"
)


@each_notebook
def test_it_is_kept_without_outputs_and_its_links_lead_somewhere(path):
    notebook = nbformat.read(path, as_version=4)
    assert "widgets" not in notebook.metadata
    for cell in notebook.cells:
        assert not cell.get("outputs")
        assert cell.get("execution_count") is None
        for link in re.findall(r"\]\(([^)]+\.ipynb)\)", cell.source):
            assert (path.parent / link).is_file(), link


@pytest.mark.slow(unless="start.ipynb")
@each_notebook
def test_it_runs_from_a_clean_kernel_without_warnings(path):
    notebook = NotebookClient(nbformat.read(path, as_version=4), timeout=300).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert outputs
    assert [output.text for output in outputs if output.get("name") == "stderr"] == []


@pytest.mark.slow
@pytest.mark.parametrize("is_installed", [True, False])
def test_only_the_cells_that_need_openspiel_ask_for_it(is_installed):
    notebook = nbformat.read(NOTEBOOKS / "theory" / "3-openspiel-and-gambit.ipynb", as_version=4)
    if not is_installed:
        hide = "import sys; sys.modules['pyspiel'] = sys.modules['open_spiel'] = None"
        notebook.cells.insert(0, nbformat.v4.new_code_cell(hide))
    cells = NotebookClient(notebook, timeout=300).execute().cells
    printed = "".join(each.get("text", "") for cell in cells for each in cell.get("outputs", []))
    assert printed.count("%pip install open_spiel") == (0 if is_installed else 4)
    assert ("P1 can expect -0.0556 chips" in printed) == is_installed
    # Our solver finds these shares, and OpenSpiel finds the same.
    for card, share in [("J", 33), ("Q", 0), ("K", 100)]:
        assert printed.count(f"With {card}, P2 bets {share}% of the time") == 1 + is_installed
