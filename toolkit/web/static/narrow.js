// A table on a narrow screen. Python draws another picture for it, and narrow.css does the rest.

import { button, h } from "./dom.js";

const NARROW_PX = 600;
const DOCKED = ".bl-task, .bl-choices, .bl-hint, .bl-verdict, .bl-actions";

// Returns the function that stops it.
export function followWidth(table) {
  let wasNarrow = null;
  const resizes = new ResizeObserver(([{ contentRect }]) => {
    const isNarrow = contentRect.width < NARROW_PX;
    // Only a change is told, or two pages that show one screen would never agree.
    if (contentRect.width === 0 || isNarrow === wasNarrow) return;
    wasNarrow = isNarrow;
    requestAnimationFrame(() => table.root.classList.toggle("bl-narrow", isNarrow));
    if (isNarrow !== table.frame.isNarrow) table.send("resize", { is_narrow: isNarrow });
  });
  resizes.observe(table.root);
  return () => resizes.disconnect();
}

export function zoomButton(board, label) {
  const attributes = { class: "bl-zoom", "aria-pressed": "false" };
  const zoom = button("zoom", label, null, attributes);
  zoom.onclick = () => zoom.setAttribute("aria-pressed", board.classList.toggle("bl-zoomed"));
  return zoom;
}

// A card's parts, with those from its task to its buttons in one group that can stay in sight.
export function withDock(parts) {
  const shown = parts.flat().filter(Boolean);
  const isDocked = (part) => part.matches(DOCKED);
  const [first, end] = [shown.findIndex(isDocked), shown.findLastIndex(isDocked) + 1];
  if (first < 0) return shown;
  const dock = h("div", { class: "bl-dock" }, shown.slice(first, end));
  return [shown.slice(0, first), dock, shown.slice(end)];
}
