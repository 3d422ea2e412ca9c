// The board's picture: clicks, keys, previews and highlights. toolkit/core/svg.py draws it.

import { button, fill, h, patch } from "./dom.js";
import { glide, piecesOf, placesNamed } from "./glide.js";

export function makePicture({ onMove, onPoint }) {
  const holder = h("div", { class: "bl-picture", tabindex: -1 });
  const others = h("div", { class: "bl-other-moves" });
  const element = h("div", { class: "bl-board" }, holder, others);
  let drawn = null;
  let pointed = null;
  let lastClicked = null;
  let usesKeys = false;
  let hiding = [];

  const moveAt = (target) => target.closest?.("[data-move]")?.dataset.move ?? null;

  function highlight(kind, places) {
    for (const lit of holder.querySelectorAll(`.${kind}`)) lit.classList.remove(kind);
    for (const place of placesNamed(holder, places)) place.classList.add(kind);
  }

  function point(move) {
    if (move === pointed) return;
    pointed = move;
    for (const ghost of holder.querySelectorAll("[data-ghost]")) {
      ghost.classList.toggle("bl-shown", ghost.dataset.ghost === move);
    }
    onPoint(move);
  }

  element.addEventListener("click", (event) => {
    const target = event.target.closest("[data-move], [data-try], [data-rule]");
    const move = target?.dataset.move ?? target?.dataset.try;
    // In a double click, the second half must not hit whatever has moved under the pointer.
    const isSlip = event.detail > 1 && move !== lastClicked;
    lastClicked = move;
    usesKeys = event.detail === 0;
    if (move && !isSlip) onMove(move);
  });
  holder.addEventListener("keydown", (event) => {
    const move = moveAt(event.target);
    if (!move || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    usesKeys = true;
    onMove(move);
  });
  element.addEventListener("pointermove", (event) => point(moveAt(event.target)));
  element.addEventListener("pointerleave", () => point(null));
  element.addEventListener("focusin", (event) => point(moveAt(event.target)));
  element.addEventListener("focusout", () => point(null));

  function draw(frame, book) {
    if (frame.picture === drawn) return;
    const hadFocus = element.contains(document.activeElement);
    const oldPieces = piecesOf(holder).map((old) => ({ ...old, element: old.element.cloneNode(true) }));
    drawn = frame.picture;
    for (const animation of hiding) animation.cancel();
    const fresh = h("template");
    fresh.innerHTML = frame.picture; // our own SVG, in which all text is escaped
    if (holder.firstChild) patch(holder.firstChild, fresh.content.firstChild);
    else holder.append(fresh.content);
    pointed = null;
    const moves = frame.otherMoves.map((move) => button(move, move, null, { "data-move": move }));
    fill(others, moves.length > 0 && book.labels["other-moves"], moves);
    hiding = glide(holder.firstElementChild, oldPieces, frame.followsOn ? frame.happened : []);
    if (hadFocus) {
      const next = usesKeys && element.querySelector("[data-move]");
      (next || holder).focus({ preventScroll: true });
    }
  }

  return { element, draw, highlight };
}
