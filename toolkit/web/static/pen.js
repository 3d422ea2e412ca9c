// Arrows and rings on top of a board. They live in the page alone, until the position changes.

const SVG = "http://www.w3.org/2000/svg";
const RING_RADIUS = 44; // in the picture's own units, like all lengths here
const SHORTEST_ARROW = 24;
const KEY_STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

function svgPart(name, attributes) {
  const part = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) part.setAttribute(key, value);
  return part;
}

function inkMark([x1, y1], [x2, y2]) {
  const length = Math.hypot(x2 - x1, y2 - y1);
  if (length < SHORTEST_ARROW) return svgPart("circle", { cx: x1, cy: y1, r: RING_RADIUS });
  const neck = Math.max(0, length - 34);
  const degrees = (Math.atan2(y2 - y1, x2 - x1) * 180) / Math.PI;
  return svgPart("path", {
    d: `M0 -6H${neck}V-19L${length} 0L${neck} 19V6H0Z`,
    transform: `translate(${x1} ${y1}) rotate(${degrees})`,
  });
}

// The sheet that lies on the picture in `root`. It is made when it is first needed.
export function inkSheet(root, label) {
  const holder = root.querySelector(".bl-stage .bl-board");
  const old = holder.querySelector(".bl-ink");
  if (old) return old;
  const picture = holder.querySelector(".bl-picture > svg");
  const sheet = svgPart("svg", { class: "bl-ink", role: "application", "aria-label": label });
  const cursor = svgPart("path", { class: "bl-ink-cursor", d: "M-14 0h28M0 -14v28" });
  let start = null;
  let draft = null;
  let at = [picture.viewBox.baseVal.width / 2, picture.viewBox.baseVal.height / 2];

  function fit() {
    const { width, height } = picture.getBoundingClientRect();
    Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
    sheet.setAttribute("viewBox", picture.getAttribute("viewBox"));
  }

  function moveTo(point) {
    at = point;
    cursor.setAttribute("transform", `translate(${at})`);
    draft?.remove();
    draft = start && sheet.appendChild(inkMark(start, at));
  }

  function pressOrLift(isPressed) {
    start = isPressed ? at : null;
    draft = null;
    moveTo(at);
  }

  function follow({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(sheet.getScreenCTM().inverse());
    moveTo([x, y]);
  }

  sheet.addEventListener("pointerdown", (event) => {
    sheet.setPointerCapture(event.pointerId);
    follow(event);
    pressOrLift(true);
  });
  sheet.addEventListener("pointermove", follow);
  sheet.addEventListener("pointerup", () => pressOrLift(false));
  sheet.addEventListener("keydown", (event) => {
    const step = KEY_STEPS[event.key];
    if (step) moveTo(at.map((value, axis) => value + SHORTEST_ARROW * step[axis]));
    else if (event.key === "Enter") pressOrLift(!start);
    else return;
    event.preventDefault();
  });
  sheet.erase = () => sheet.replaceChildren(cursor);

  let { version } = root.dataset;
  new MutationObserver(() => {
    if (root.dataset.version !== version) sheet.erase();
    version = root.dataset.version;
    fit();
  }).observe(root, { attributeFilter: ["data-version"] });
  new ResizeObserver(fit).observe(holder);
  sheet.erase();
  moveTo(at);
  fit();
  return holder.appendChild(sheet);
}
