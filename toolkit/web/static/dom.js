// Building the page. Strings become text nodes, so nobody's text is ever read as markup.

const TYPING_PAUSE_MS = 400;

export function h(name, attributes = {}, ...children) {
  const element = document.createElement(name);
  for (const [key, value] of Object.entries(attributes)) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value === true) element.setAttribute(key, "");
    else if (value !== false && value != null) element.setAttribute(key, value);
  }
  return fill(element, ...children);
}

export function fill(element, ...children) {
  const isShown = (child) => child || child === 0;
  element.replaceChildren(...children.flat(Infinity).filter(isShown));
  return element;
}

// `name` lets the keyboard's focus, and tests, find a button again after it has been redrawn.
export function button(name, label, onclick, attributes = {}) {
  return h("button", { type: "button", "data-button": name, onclick, ...attributes }, label);
}

// For a button that may be pressed again and again in quick succession. See presses.js.
export const REPEATS = { "data-repeats": true };

// Children that stay are left in place, which saves laying them out again.
export function replaceChanged(parent, children) {
  const wanted = new Set(children);
  for (const old of [...parent.children]) if (!wanted.has(old)) old.remove();
  let next = parent.firstElementChild;
  for (const child of children) {
    if (child === next) next = child.nextElementSibling;
    else parent.insertBefore(child, next);
  }
}

export function keepingFocus(container, redraw) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  redraw();
  if (!focused || focused.isConnected) return;
  const buttons = [...container.querySelectorAll("button:enabled, select")];
  const same = buttons.find((other) => other.dataset.button === focused.dataset.button);
  const firstButton = container.querySelector("button:enabled"); // a menu would take arrow keys
  const next = same ?? container.querySelector(".bl-primary:enabled") ?? firstButton ?? buttons[0];
  (next ?? container.closest(".bl-root")).focus({ preventScroll: true });
}

// What stays the same is left in place, so that a click cannot fall between two frames.
export function redrawIfChanged(holder, data, makeChildren) {
  const key = JSON.stringify(data);
  if (holder.key === key) return false;
  holder.key = key;
  keepingFocus(holder, () => fill(holder, makeChildren()));
  return true;
}

// Calls `send` once the typing pauses, so that closing the tab loses no words.
export function whenTypingPauses(element, send) {
  let timer = null;
  function cancel() {
    clearTimeout(timer);
    timer = null;
  }
  function hurry() {
    if (timer) send();
    cancel();
  }
  element.addEventListener("input", () => {
    cancel();
    timer = setTimeout(hurry, TYPING_PAUSE_MS);
  });
  return { cancel, hurry };
}

export function signed(points) {
  return points > 0 ? `+${points}` : String(points).replace("-", "−");
}

export function seatBadge(context, seat) {
  const style = context.seats[seat];
  if (!style) return h("span", { class: "bl-seat bl-chance" }, context.labels.chance);
  const badge = h("span", { class: "bl-seat", dir: "ltr" }, `${style.glyph} `, style.name);
  badge.style.background = style.colour;
  if (style.name !== style.inSentence) {
    badge.classList.add("bl-named");
    badge.dir = directionOf(style.name) ?? "ltr";
    badge.title = `P${seat + 1}: ${style.name}`;
  }
  return badge;
}

// A player's own name comes between two unseen marks. See toolkit/language/players.py.
export function withSeatBadges(context, sentence) {
  return sentence.split(/(\u2068(?!P\d\u2069)[^\u2066-\u2069]*\u2069|\bP\d\b)/).map((part) => {
    const seat = context.seats.findIndex(({ inSentence }) => inSentence === part);
    return seat < 0 ? part : seatBadge(context, seat);
  });
}

// The table opens the rule for a click on anything that has `data-rule`.
export function ruleChip(context, id) {
  const rule = context.rules[id];
  if (!rule) return null;
  const attributes = {
    class: `bl-rule bl-basis-${rule.basis}`,
    "data-rule": id,
    title: rule.basisText,
  };
  return h("button", { type: "button", ...attributes }, rule.title);
}

// A teacher's or a file's words may be in another language than the page.
export function directionOf(whole) {
  // A player's name has no say in it.
  const own = String(whole).replace(/\u2068[^\u2068]*?\u2069/g, "");
  const text = /\p{Letter}/u.test(own) ? own : whole;
  if (/[\u05d0-\u08ff]/.test(text)) return "rtl";
  return /\p{Letter}/u.test(text) ? "ltr" : null;
}

export function usersText(text, name = "bdi", attributes = {}) {
  return h(name, { dir: directionOf(text), ...attributes }, text);
}

// A picture that only decorates. The markup is our own SVG, in which all text is escaped.
export function stillPicture(markup) {
  const holder = h("span", { class: "bl-still", "aria-hidden": "true" });
  holder.innerHTML = markup;
  return holder;
}

// A picture as high as a line of text. As a background, it adds no ids and no text to the page.
export function smallPicture(markup) {
  const icon = h("span", { class: "bl-icon" });
  icon.style.backgroundImage = `url("data:image/svg+xml,${encodeURIComponent(markup)}")`;
  icon.style.aspectRatio = markup
    .match(/viewBox="0 0 (\S+) (\S+)"/)
    .slice(1)
    .join("/");
  return icon;
}

// A box of a fixed height gets smaller letters while its words would not fit.
export function tighten(box) {
  box.classList.remove("bl-crowded");
  requestAnimationFrame(() => {
    if (box.scrollHeight > box.clientHeight + 2) box.classList.add("bl-crowded");
  });
}
