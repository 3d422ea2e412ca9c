// Arrows and rings on top of a board. They stay until the position changes.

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

// A phone lays the board out otherwise, so a point travels as a spot within its nearest place.
function placesIn(sheet) {
  const toSheet = sheet.getScreenCTM().inverse();
  const picture = sheet.parentElement.querySelector(".bl-picture > svg");
  const counts = {}; // several parts may have one name
  const boxes = [...picture.querySelectorAll("[data-place]")].map((part) => {
    const { left, top, right, bottom } = part.getBoundingClientRect();
    const [from, to] = [new DOMPoint(left, top), new DOMPoint(right, bottom)].map((corner) =>
      corner.matrixTransform(toSheet),
    );
    const name = part.dataset.place;
    const place = `${name} ${(counts[name] = (counts[name] ?? 0) + 1)}`;
    return { place, x: from.x, y: from.y, width: to.x - from.x, height: to.y - from.y };
  });
  const { width, height } = sheet.viewBox.baseVal;
  const shown = boxes.filter((box) => box.width > 0 && box.height > 0);
  return shown.length > 0 ? shown : [{ place: "", x: 0, y: 0, width, height }];
}

function spotOf([x, y], boxes) {
  const within = (share) => Math.min(Math.max(share, 0), 1);
  const spots = boxes.map(({ place, width, height, ...from }) => {
    const spot = { place, x: within((x - from.x) / width), y: within((y - from.y) / height) };
    const gap = Math.hypot(from.x + spot.x * width - x, from.y + spot.y * height - y);
    return { spot, cost: gap + Math.hypot(width, height) / 20 }; // of two, the smaller place
  });
  return spots.sort((one, other) => one.cost - other.cost)[0].spot;
}

// The sheet that lies on the picture in `root`. It is made when it is first needed.
// `onInk` gets all the marks whenever a person changes them, and `sheet.show` draws such marks.
export function inkSheet(root, label, onInk) {
  const holder = root.querySelector(".bl-stage .bl-board");
  const old = holder.querySelector(".bl-ink");
  if (old) return old;
  const picture = () => holder.querySelector(".bl-picture > svg");
  const sheet = svgPart("svg", { class: "bl-ink", role: "application", "aria-label": label });
  const cursor = svgPart("path", { class: "bl-ink-cursor", d: "M-14 0h28M0 -14v28" });
  let marks = [];
  let start = null;
  let draft = null;
  let at = [picture().viewBox.baseVal.width / 2, picture().viewBox.baseVal.height / 2];

  function fit() {
    const { width, height } = picture().getBoundingClientRect();
    Object.assign(sheet.style, { width: `${width}px`, height: `${height}px` });
    sheet.setAttribute("viewBox", picture().getAttribute("viewBox"));
  }

  function moveTo(point) {
    at = point;
    cursor.setAttribute("transform", `translate(${at})`);
    draft?.remove();
    draft = start && sheet.appendChild(inkMark(start, at));
  }

  function pressOrLift(isPressed) {
    if (start && !isPressed) {
      marks.push([start, at].map((point) => spotOf(point, placesIn(sheet))));
      onInk?.(marks);
    }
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
  function wipe() {
    marks = [];
    sheet.replaceChildren(cursor);
  }
  sheet.erase = () => {
    wipe();
    onInk?.(marks);
  };
  sheet.show = (given) => {
    fit();
    const boxes = placesIn(sheet);
    const pointOf = ({ place, x, y }) => {
      const box = boxes.find((each) => each.place === place);
      return box && [box.x + x * box.width, box.y + y * box.height];
    };
    const lines = given.map((mark) => mark.map(pointOf)).filter((ends) => ends.every(Boolean));
    version = root.dataset.version;
    sheet.replaceChildren(...lines.map((ends) => inkMark(...ends)));
  };

  let { version } = root.dataset;
  new MutationObserver(() => {
    if (root.dataset.version !== version) wipe();
    version = root.dataset.version;
    fit();
  }).observe(root, { attributeFilter: ["data-version"] });
  new ResizeObserver(fit).observe(holder);
  wipe();
  moveTo(at);
  fit();
  return holder.appendChild(sheet);
}
