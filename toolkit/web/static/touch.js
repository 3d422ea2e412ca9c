// For a finger: holding it on something does what pointing does, and the words say so.

const HOLD_MS = 350;
const WOBBLE_PX = 10;

// Calls `point` with what is under a finger that is held, and again as it slides. Lifting it then
// makes no click. A finger that moves at once scrolls the page, as ever.
export function whenHeld(element, point) {
  let start = null;
  let timer = null;
  let isHeld = false;
  const pointAt = ({ clientX, clientY }) => point(document.elementFromPoint(clientX, clientY));

  function onStart({ touches }) {
    clearTimeout(timer);
    [start, isHeld] = [touches[0], false];
    if (touches.length > 1) return; // a pinch
    timer = setTimeout(() => {
      isHeld = true;
      pointAt(start);
    }, HOLD_MS);
  }

  function onMove(event) {
    const [now] = event.touches;
    if (isHeld && event.cancelable) {
      event.preventDefault();
      pointAt(now);
    } else if (Math.hypot(now.clientX - start.clientX, now.clientY - start.clientY) > WOBBLE_PX) {
      clearTimeout(timer);
    }
  }

  function onEnd(event) {
    clearTimeout(timer);
    if (isHeld && event.cancelable) event.preventDefault();
    start = null;
  }

  element.addEventListener("touchstart", onStart, { passive: true });
  element.addEventListener("touchmove", onMove, { passive: false });
  element.addEventListener("touchend", onEnd);
  element.addEventListener("touchcancel", onEnd);
  element.addEventListener("contextmenu", (event) => start && event.preventDefault());
}

// Prompts and lessons, a teacher's too, are written for a mouse. Without one, their phrases are
// swapped as `touch.phrases` lists them.
export function nameGestures(parts, { labels }) {
  if (!matchMedia("(hover: none)").matches) return;
  const swaps = labels.phrases.split(";").map((pair) => {
    const [forMouse, forFinger] = pair.split("→").map((phrase) => phrase.trim());
    return [new RegExp(forMouse.replace("…", "(.+?)"), "g"), forFinger.replace("…", "$1")];
  });
  for (const part of parts) {
    const texts = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data } = texts.currentNode;
      const swapped = swaps.reduce((text, swap) => text.replace(...swap), data);
      if (swapped !== data) texts.currentNode.data = swapped;
    }
  }
}
