// Building the page. Strings become text nodes, so nobody's text is ever read as markup.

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

// Make `old` like `fresh` by changing only what differs. The browser then has little to lay
// out again, which is most of the time that a click takes. Listeners are not carried over.
export function patch(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeName !== fresh.nodeName || old.nodeType !== Node.ELEMENT_NODE) {
    old.replaceWith(fresh);
    return;
  }
  for (const name of old.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  const [olds, freshes] = [[...old.childNodes], [...fresh.childNodes]];
  freshes.forEach((child, at) => (olds[at] ? patch(olds[at], child) : old.append(child)));
  for (const surplus of olds.slice(freshes.length)) surplus.remove();
}

export function keepingFocus(container, redraw) {
  const focused = container.contains(document.activeElement) ? document.activeElement : null;
  redraw();
  if (!focused || focused.isConnected) return;
  const buttons = [...container.querySelectorAll("button:enabled")];
  const same = buttons.find((other) => other.dataset.button === focused.dataset.button);
  (same ?? container.querySelector(".bl-primary") ?? buttons[0])?.focus({ preventScroll: true });
}

export function seatBadge(book, seat) {
  const style = book.seats[seat];
  if (!style) return h("span", { class: "bl-seat bl-chance" }, book.labels.chance);
  const badge = h("span", { class: "bl-seat" }, `${style.glyph} ${style.name}`);
  badge.style.background = style.colour;
  return badge;
}

export function withSeatBadges(book, sentence) {
  return sentence.split(/\b(P\d)\b/).map((part) => {
    const seat = book.seats.findIndex(({ name }) => name === part);
    return seat < 0 ? part : seatBadge(book, seat);
  });
}

// The table opens the rule for a click on anything that has `data-rule`.
export function ruleChip(book, id, label = id) {
  const rule = book.rules[id];
  if (!rule) return null;
  const attributes = {
    class: `bl-rule bl-basis-${rule.basis}`,
    "data-rule": id,
    title: `${rule.title} (${rule.basisText})`,
  };
  return h("button", { type: "button", ...attributes }, label);
}
