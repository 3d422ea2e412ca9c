// Redrawing a picture by replacing only the parts that have changed. Parsing and laying out the
// rest again would take most of the time in which a click is answered.

import { h, replaceChanged } from "./dom.js";

// toolkit/drawing/svg.py puts one before the first and after each top-level part.
export const SEAM = "<!---->";

// The markup is our own SVG, in which all text is escaped.
export function parsed(markup) {
  const template = h("template");
  template.innerHTML = markup;
  return template.content.firstChild;
}

// By the markup that each was made from.
export function spareParts(svg) {
  const spare = new Map();
  for (const old of svg?.children ?? []) {
    spare.set(old.markup, [...(spare.get(old.markup) ?? []), old]);
  }
  return spare;
}

// Returns the parts that have gone, and those that have come.
export function redraw(holder, picture) {
  const [opening, ...parts] = picture.split(SEAM).slice(0, -1);
  const spare = spareParts(holder.firstChild);
  const kept = parts.map((markup) => spare.get(markup)?.shift());
  const fresh = parsed(`${opening}${parts.filter((_, at) => !kept[at]).join("")}</svg>`);
  const made = [...fresh.children];
  const svg = holder.firstChild ?? holder.appendChild(fresh);
  for (const { name, value } of fresh.attributes) {
    if (svg.getAttribute(name) !== value) svg.setAttribute(name, value);
  }
  if (!fresh.dataset.picked) delete svg.dataset.picked;
  const toUse = [...made];
  replaceChanged(
    svg,
    parts.map((markup, at) => kept[at] ?? Object.assign(toUse.shift(), { markup })),
  );
  return { gone: [...spare.values()].flat(), made };
}
