"""Write the exercise notebooks with the solutions in them: python -m scripts.solve_exercises DIR

A file in `solutions/` has the answers to its notebook's questions, and then a part for each task.
"""

import argparse
import ast
from pathlib import Path
from typing import Any

import nbformat

from toolkit.files.bundled import NOTEBOOKS

EXERCISES = NOTEBOOKS / "exercises"
SOLUTIONS = Path(__file__).parents[1] / "solutions"


def solved(name: str) -> Any:
    """Each part takes the place of the unwritten function that it ends with, decorators and all."""
    notebook = nbformat.read(EXERCISES / f"{name}.ipynb", as_version=4)
    answers, *parts = (SOLUTIONS / f"{name}.py").read_text(encoding="utf-8").split("# %%\n")
    by_name = {_functions(part)[-1].name: part.strip() for part in parts}
    for cell in notebook.cells:
        if cell.cell_type == "code" and "raise NotImplementedError" in cell.source:
            [stub] = _functions(cell.source)
            rest = cell.source.splitlines()[stub.end_lineno :]
            cell.source = "\n".join([by_name[stub.name], *rest])
    text = f"## Answers\n\n{ast.get_docstring(ast.parse(answers))}"
    notebook.cells.append(nbformat.v4.new_markdown_cell(text, id="answers"))
    return notebook


def _functions(source: str) -> list[ast.FunctionDef]:
    return [each for each in ast.parse(source).body if isinstance(each, ast.FunctionDef)]


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the solved exercise notebooks.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    paths = [folder / path.name for path in sorted(EXERCISES.glob("*.ipynb"))]
    if taken := [path for path in paths if path.exists()]:
        parser.error(f"{taken[0]} exists already; name another folder")
    folder.mkdir(parents=True, exist_ok=True)
    for path in paths:
        nbformat.write(solved(path.stem), path)
        print(f"Wrote {path}")


if __name__ == "__main__":
    main()
