// The board's picture: clicks, keys, previews and highlights. toolkit/drawing/svg.py draws it.

import { button, fill, h } from "./dom.js";
import { glide, piecesOf } from "./glide.js";
import { redraw } from "./redraw.js";

export function makePicture({ onMove, onPoint }) {
  const holder = h("div", { class: "bl-picture", tabindex: -1 });
  const others = h("div", { class: "bl-other-moves" });
  const element = h("div", { class: "bl-board" }, holder, others);
  let drawn = null;
  let pointed = null;
  let usesKeys = false;
  let hiding = [];
  let pointer = null;
  let lastSetting = null;

  const moveAt = (target) => target?.closest?.("[data-move]")?.dataset.move ?? null;

  function highlight(kind, places) {
    for (const place of holder.querySelectorAll("[data-place]")) {
      place.classList.toggle(kind, places.includes(place.dataset.place));
    }
  }

  // Ring the move that the coach suggests, and pick up whatever must be in hand for it.
  function suggest(move) {
    for (const target of element.querySelectorAll("[data-move]")) {
      const isSuggested = target.dataset.move === move;
      const needed = isSuggested && target.closest("[data-when]")?.dataset.when;
      if (needed && !target.classList.contains("bl-suggested")) pick(needed);
      target.classList.toggle("bl-suggested", isSuggested);
    }
  }

  function point(move) {
    if (move === pointed) return;
    pointed = move;
    for (const ghost of holder.querySelectorAll("[data-ghost]")) {
      ghost.classList.toggle("bl-shown", ghost.dataset.ghost === move);
    }
    onPoint(move);
  }

  function pick(name) {
    const hadFocus = holder.contains(document.activeElement);
    for (const part of holder.querySelectorAll("[data-when], [data-pick]")) {
      part.classList.toggle("bl-picked", (part.dataset.when ?? part.dataset.pick) === name);
    }
    if (hadFocus && !isInSight(document.activeElement))
      (keyed("r") ?? holder).focus({ preventScroll: true });
  }

  const keyed = (key) =>
    [...holder.querySelectorAll("[data-key]")].find(
      (part) => part.dataset.key === key && isInSight(part),
    );

  element.addEventListener("click", (event) => {
    const picker = event.target.closest("[data-pick]");
    if (picker) return pick(picker.dataset.pick);
    const target = event.target.closest("[data-move], [data-try], [data-rule]");
    const move = target?.dataset.move ?? target?.dataset.try;
    usesKeys = event.detail === 0;
    if (move) onMove(move);
  });
  holder.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const isPress = ["Enter", " "].includes(event.key);
    const target = isPress
      ? event.target.closest("[data-move], [data-pick]")
      : keyed(event.key.toLowerCase());
    if (!target) return;
    event.preventDefault();
    usesKeys = isPress;
    if (target.dataset.move) return event.repeat || onMove(target.dataset.move);
    pick(target.dataset.pick);
    if (pointer) point(moveAt(document.elementFromPoint(...pointer)));
  });
  element.addEventListener("pointermove", (event) => {
    pointer = [event.clientX, event.clientY];
    point(moveAt(event.target));
  });
  element.addEventListener("pointerleave", () => point((pointer = null)));
  element.addEventListener("focusin", (event) => point(moveAt(event.target)));
  element.addEventListener("focusout", () => point(null));

  function draw(frame, context) {
    if (frame.picture === drawn) return;
    const hadFocus = element.contains(document.activeElement);
    const focusedMove = moveAt(document.activeElement);
    const oldPieces = piecesOf(holder);
    drawn = frame.picture;
    for (const animation of hiding) animation.cancel();
    redraw(holder, frame.picture);
    point(null);
    pick(holder.firstChild.dataset.picked);
    const moves = frame.otherMoves.map((move) =>
      button(move, frame.moveNames[move], null, { "data-move": move }),
    );
    fill(others, moves.length > 0 && context.labels["other-moves"], moves);
    // Nothing may linger from another lesson step, nor from another player's secrets.
    const setting = `${frame.viewer} ${frame.contents?.at}`;
    const events = frame.followsOn ? frame.happened : [];
    hiding = setting === lastSetting ? glide(holder.firstChild, oldPieces, events) : [];
    lastSetting = setting;
    if (hadFocus) {
      const offered = [...element.querySelectorAll("[data-move]")].filter(isInSight);
      const same = offered.find((target) => target.dataset.move === focusedMove);
      const next = usesKeys && (same ?? offered[0]);
      (next || holder).focus({ preventScroll: true });
    }
  }

  return { element, draw, highlight, suggest };
}

function isInSight(part) {
  return !part.closest("[data-when]:not(.bl-picked)");
}
