"""axe-core, Deque's accessibility checker, run on our widgets alone."""

from pathlib import Path

import pytest

SOURCE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
NO_AXE = "axe-core is not installed; the line that installs it is in .ci/run"

# JupyterLab's body has no height and hides its overflow. From that axe concludes that a notebook is
# out of sight, and it measures the contrast of no text there. So the body gets a height meanwhile.
CHECK = """async (within) => {
  const { style } = document.body;
  const { minHeight } = style;
  style.minHeight = "100vh";
  const found = await axe.run(within ?? ".bl-root", { resultTypes: ["violations"] });
  style.minHeight = minHeight;
  // In a picture this rule takes all that is printed on a card or a tile for its label, and joins
  // a caption's lines with no space. Such a target is named by its move, as in "Take from a1".
  const isFair = (id, { html }) => id !== "label-content-name-mismatch" || !html.startsWith("<g ");
  return found.violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .flatMap(({ id, nodes }) => nodes.filter((node) => isFair(id, node))
      .map((node) => [id, node.html, node.failureSummary]));
}"""


def serious_faults(page, within=None):
    """In all widgets, or else `within` the one that has changed since they were checked."""
    if not SOURCE.is_file():
        pytest.skip(NO_AXE)
    if not page.evaluate("'axe' in window"):
        page.add_script_tag(path=SOURCE)
    return page.evaluate(CHECK, within and within.root.element_handle())
