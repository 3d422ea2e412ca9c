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
