// The board's picture: clicks, keys, previews and highlights. toolkit/drawing/svg.py draws it.

import { button, fill, h } from "./dom.js";
import { glide } from "./glide.js";
import { redraw } from "./redraw.js";
import { whenHeld } from "./touch.js";

export function makePicture({ onMove, onPoint, onTip }) {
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
    for (const place of holder.querySelectorAll(places.length > 0 ? "[data-place]" : `.${kind}`)) {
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

  function showGhost(move) {
    pointed = move;
    for (const ghost of holder.querySelectorAll("[data-ghost]")) {
      ghost.classList.toggle("bl-shown", ghost.dataset.ghost === move);
    }
  }

  function point(move) {
    if (move === pointed) return;
    showGhost(move);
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

  // A tile that was turned before it could be laid stays turned.
  function pickedEarly() {
    const parts = [...holder.querySelectorAll("[data-when].bl-picked")];
    return parts.some((part) => part.querySelector("[data-move]")) ? null : parts[0]?.dataset.when;
  }

  element.addEventListener("click", (event) => {
    const picker = event.target.closest("[data-pick]");
    if (picker) return pick(picker.dataset.pick);
    const target = event.target.closest("[data-move], [data-try], [data-rule]");
    const move = target?.dataset.move ?? target?.dataset.try;
    usesKeys = event.detail === 0;
    if (!move) return;
    onMove(move);
    // The target is about to go. The focus takes time to move, so it does while Python works.
    if (!usesKeys && holder.contains(document.activeElement)) holder.focus({ preventScroll: true });
  });
  function onKey(event) {
    const isTyping = event.target.closest("input, select, textarea, dialog");
    if (event.ctrlKey || event.metaKey || event.altKey || isTyping) return;
    const isPress = ["Enter", " "].includes(event.key);
    const target = isPress
      ? event.target.closest("[data-move], [data-pick]")
      : keyed(event.key.toLowerCase());
    if (!holder.contains(target ?? null)) return;
    event.preventDefault();
    usesKeys = isPress;
    if (target.dataset.move) return event.repeat || onMove(target.dataset.move);
    pick(target.dataset.pick);
    if (pointer) point(moveAt(document.elementFromPoint(...pointer)));
  }
  // A preview stays when the finger lifts, since the finger may have hidden it.
  whenHeld(element, (target) => {
    point(moveAt(target));
    if (!pointed) onTip(tipAt(target));
  });
  element.addEventListener("pointerdown", (event) => isFinger(event) && point(null));
  element.addEventListener("pointermove", (event) => {
    if (isFinger(event)) return;
    pointer = [event.clientX, event.clientY];
    point(moveAt(event.target));
  });
  element.addEventListener("pointerleave", (event) => isFinger(event) || point((pointer = null)));
  element.addEventListener("focusin", ({ target }) => target === holder || point(moveAt(target)));
  element.addEventListener("focusout", (event) => event.relatedTarget === holder || point(null));

  function draw(frame, context) {
    if (frame.picture === drawn) return;
    const hadFocus = element.contains(document.activeElement);
    const focusedMove = moveAt(document.activeElement);
    // Before anything changes, since a change of focus makes the browser lay out what has.
    if (hadFocus) holder.focus({ preventScroll: true });
    const early = pickedEarly();
    drawn = frame.picture;
    for (const animation of hiding) animation.cancel();
    const change = redraw(holder, frame.picture);
    showGhost(null);
    pick(holder.querySelector(`[data-when="${early}"]`) ? early : holder.firstChild.dataset.picked);
    const moves = frame.otherMoves.map((move) =>
      button(move, frame.moveNames[move], null, { "data-move": move }),
    );
    fill(others, moves.length > 0 && context.labels["other-moves"], moves);
    // Nothing may linger from another step or question, nor from another player's secrets.
    const setting = `${frame.viewer} ${frame.contents?.at} ${frame.card?.place} ${frame.isNarrow}`;
    const events = frame.followsOn ? frame.happened : [];
    hiding = setting === lastSetting ? glide(holder.firstChild, change, events) : [];
    lastSetting = setting;
    if (hadFocus && usesKeys) {
      const offered = [...element.querySelectorAll("[data-move]")].filter(isInSight);
      const same = offered.find((target) => target.dataset.move === focusedMove);
      (same ?? offered[0])?.focus({ preventScroll: true });
    }
  }

  return { element, draw, highlight, suggest, onKey };
}

const isFinger = (event) => event.pointerType === "touch";

// What a mouse would be shown in a tooltip.
function tipAt(target) {
  return target?.closest("g:has(> title)")?.querySelector(":scope > title").textContent;
}

function isInSight(part) {
  return !part.closest("[data-when]:not(.bl-picked)");
}
