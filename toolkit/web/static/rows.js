// Draws the figure of toolkit/charts/rows.py. plotly would take ten times as long, and 5 MB to load.
// That figure is in pixels already, and its texts are escaped.

import { h, replaceChanged } from "./dom.js";
import { parsed, partsFor } from "./redraw.js";

// Outlines in a box from -1 to 1, by plotly's names for them.
const CIRCLE = "M1 0A1 1 0 1 1-1 0A1 1 0 1 1 1 0Z";
const SHAPES = {
  circle: CIRCLE,
  "circle-open": CIRCLE,
  square: "M1 1H-1V-1H1Z",
  diamond: "M1.3 0L0 1.3-1.3 0 0-1.3Z",
  hexagon: "M.87-.5V.5L0 1-.87.5V-.5L0-1Z",
  hourglass: "M1 1H-1L1-1H-1Z",
  star: "M0-1.4L.3-.4H1.3L.5.2.8 1.1 0 .5-.8 1.1-.5.2-1.3-.4H-.3Z",
  "triangle-up": "M-1.15.5H1.15L0-1Z",
  "triangle-right": "M-.5-1.15V1.15L1 0Z",
  x: "M0 .57L.57 1.13 1.13.57.57 0 1.13-.57.57-1.13 0-.57-.57-1.13-1.13-.57-.57 0-1.13.57-.57 1.13Z",
};
const DASHES = { dot: "3 3", dash: "9 9" };
const TIP_GAP_PX = 20;

// A style is one value for a whole trace, or a list with one for each point.
const own = (style, at) => (Array.isArray(style) ? style[at] : style);

export function makeRows() {
  const tip = h("div", { class: "bl-tip" });
  const picture = h("div", { "aria-hidden": "true" }, parsed("<svg></svg>"));
  const element = h("div", { class: "bl-rows" }, picture, tip);

  // Most of what is drawn has only moved, and laying its text out again would take longest.
  function draw({ data }) {
    const svg = picture.firstChild;
    const wanted = data.flatMap(partsOf);
    const markups = wanted.map(({ markup }) => markup);
    const { parts } = partsFor(svg, markups);
    for (const [at, { place }] of wanted.entries()) {
      if (parts[at].place !== place) parts[at].setAttribute("transform", (parts[at].place = place));
    }
    replaceChanged(svg, parts);
    tip.replaceChildren();
  }

  // Not on "pointerover", which also comes when the keys scroll the tree under a resting mouse.
  picture.addEventListener("pointermove", ({ target }) => {
    tip.innerHTML = target.dataset.tip ?? "";
    if (!target.dataset.tip) return;
    const [node, pane] = [target, element.closest(".bl-pane")].map((e) =>
      e.getBoundingClientRect(),
    );
    const { e: x, f: y } = target.transform.baseVal[0].matrix;
    const isRight = node.left > pane.left + pane.width / 2;
    const isLow = node.top > pane.top + pane.height / 2;
    tip.style.left = `${x}px`;
    tip.style.top = `${y + (isLow ? -TIP_GAP_PX : TIP_GAP_PX)}px`;
    tip.style.translate = `${isRight ? -100 : 0}% ${isLow ? -100 : 0}%`;
  });
  picture.addEventListener("pointerleave", () => tip.replaceChildren());

  return { element, draw };
}

function partsOf(trace) {
  if (trace.mode === "lines") return { markup: line(trace), place: "" };
  const each = (draw, scale = 1) =>
    trace.x.map((x, at) => ({
      markup: draw(trace, at),
      place: `translate(${x} ${trace.y[at]}) scale(${scale})`,
    }));
  return [
    ...(trace.marker ? each(marker, trace.marker.size / 2) : []),
    ...(trace.text ? each(text) : []),
  ];
}

// A point without a place lifts the pen.
function line({ x, y, line: { color, width, dash } }) {
  const steps = x.map((_, at) =>
    x[at] === null ? "" : `${x[at - 1] == null ? "M" : "L"}${x[at]} ${y[at]}`,
  );
  const stroke = `stroke="${color}" stroke-width="${width}" stroke-dasharray="${DASHES[dash] ?? 0}"`;
  return `<path d="${steps.join("")}" fill="none" ${stroke}/>`;
}

function marker({ name, marker: style, hovertext }, at) {
  const [symbol, radius] = [own(style.symbol, at) ?? "circle", style.size / 2];
  const colour = style.colorscale ? onScale(style, style.color[at]) : own(style.color, at);
  const [fill, rim] = symbol.endsWith("-open")
    ? ["none", colour]
    : [colour, own(style.line?.color, at)];
  const tip = hovertext
    ? `data-tip="${hovertext[at].replace(/&/g, "&amp;").replace(/"/g, "&quot;")}"`
    : "";
  return `<path class="point" d="${SHAPES[symbol]}" data-name="${name}"
    style="fill: ${fill}" stroke="${rim ?? "none"}" stroke-width="${(style.line?.width ?? 0) / radius}"
    opacity="${style.opacity ?? 1}" ${tip}/>`;
}

// The scale has a low, a middle and a high colour.
function onScale({ colorscale: [low, middle, high], cmin, cmax }, value) {
  const share = Math.max(-1, Math.min((2 * (value - cmin)) / (cmax - cmin) - 1, 1));
  return `color-mix(in srgb, ${(share < 0 ? low : high)[1]} ${100 * Math.abs(share)}%, ${middle[1]})`;
}

function text({ name, text: texts, textfont: font, textposition }, at) {
  const size = own(font.size, at);
  const family = font.family ? `font-family="${font.family.replace(/"/g, "'")}"` : "";
  return `<text data-name="${name}" y="${size * 0.35}" font-size="${size}" ${family}
    font-weight="${font.weight ?? 400}" fill="${font.color ?? "currentColor"}"
    text-anchor="${textposition ? "start" : "middle"}">${texts[at]}</text>`;
}
