// Marks on a board: where rivals acted meanwhile, and the slider's comments and variations.

import { REPEATS, button, fill, h, redrawIfChanged } from "./dom.js";

const PIN_RADIUS = 12;

function svgPart(name, attributes, ...children) {
  const part = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) part.setAttribute(key, value);
  return fill(part, children);
}

// Each of these places gets the rival's colour round its halo, and their shape on its corner.
export function markMeanwhile(picture, { meanwhile }, { seats }) {
  for (const old of picture.querySelectorAll(".bl-meanwhile")) old.remove();
  if (!meanwhile) return;
  const doers = new Map(meanwhile);
  for (const place of picture.querySelectorAll("[data-place]")) {
    const seat = seats[doers.get(place.dataset.place)];
    const halo = seat && place.querySelector("rect.bl-halo, circle.bl-halo");
    if (!halo) continue;
    const at = (name) => Number(halo.getAttribute(name));
    // The bottom right corner. A circle lacks the first two attributes, and a rectangle the others.
    const x = at("x") + at("width") + at("cx") + 0.7 * at("r") - 5;
    const y = at("y") + at("height") + at("cy") + 0.7 * at("r") - 5;
    const rim = halo.cloneNode();
    rim.setAttribute("class", "bl-rim");
    const pin = svgPart("circle", { cx: x, cy: y, r: PIN_RADIUS });
    const glyph = svgPart("text", { x, y, "font-size": 1.5 * PIN_RADIUS }, seat.glyph);
    const attributes = { class: "bl-meanwhile", color: seat.colour, "aria-hidden": true };
    halo.parentNode.append(svgPart("g", attributes, rim, pin, glyph));
  }
}

// The marks are too small to hit, so a button goes from one to the next.
export function makeSlider({ labels }, send) {
  const input = h("input", { type: "range", min: 0, "aria-label": labels.history });
  input.addEventListener("change", () => send("jump", { number: Number(input.value) }));
  const track = h("div", { class: "bl-marks", "aria-hidden": "true" });
  const signs = ["comment", "variation"].map((kind) => h("i", { class: `bl-mark-${kind}` }));
  const named = { title: labels["next-mark"], "aria-label": labels["next-mark"] };
  const next = button("next-mark", signs, () => send("next_mark"), { ...REPEATS, ...named });
  const place = h("span", { class: "bl-place" });

  function draw({ at, length, marks = [] }) {
    Object.assign(input, { max: length, value: at });
    const here = marks.filter(([number]) => number === at).map(([, kind]) => labels[`has-${kind}`]);
    input.setAttribute("aria-valuetext", [`${at} / ${length}`, ...here].join(", "));
    fill(place, `${at} / ${length}`);
    next.hidden = marks.length === 0;
    redrawIfChanged(track, [marks, length], () =>
      marks.map(([number, kind]) => {
        const style = `inset-inline-start: ${(100 * number) / (length || 1)}%`;
        return h("i", { class: `bl-mark-${kind}`, style });
      }),
    );
  }

  return { parts: [h("div", { class: "bl-slider" }, input, track), place], next, draw };
}
