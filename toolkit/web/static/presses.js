// One press does one thing. The second half of a double click, or a key that is held down, would
// otherwise hit whatever the first has brought under the pointer or into focus.

const CONTROLS = "button, [data-move], [data-try], [data-pick], [data-rule]";
const SAME_SPOT_PX = 20; // a phone also calls quick taps on two neighbouring tiles a double one

// What is meant to be pressed again and again has `data-repeats`, or passes `repeatsMove`.
export function guardPresses(root, repeatsMove) {
  let lastClicked = null;
  let lastSpot = [0, 0];
  let versionAtPress = null;

  function nameIfRepeatable(control) {
    const { button, move, pick } = control?.dataset ?? {};
    if (pick) return "pick"; // turning a tile shows another element, and makes no move
    if (move) return repeatsMove(move) ? move : null;
    return control?.hasAttribute("data-repeats") ? button : null;
  }

  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }

  function onClick(event) {
    const control = event.target.closest(CONTROLS);
    const name = nameIfRepeatable(control);
    const away = Math.hypot(event.clientX - lastSpot[0], event.clientY - lastSpot[1]);
    const isSecond = event.detail > 1 && (event.pointerType !== "touch" || away < SAME_SPOT_PX);
    const isEcho = isSecond && !(name && name === lastClicked);
    // The position may also change while the button is down. A screen reader presses none.
    const isLate = event.detail > 0 && versionAtPress && versionAtPress !== root.dataset.version;
    versionAtPress = null;
    lastSpot = [event.clientX, event.clientY];
    if (!isSecond) lastClicked = name;
    if (control && (isEcho || (isLate && !name && control.dataset.move))) swallow(event);
  }

  function onKey(event) {
    if (!event.repeat || !["Enter", " "].includes(event.key)) return;
    const isTyping = event.target.matches(event.key === " " ? "input, textarea" : "textarea");
    const control = event.target.closest(CONTROLS);
    if (!isTyping && !control?.hasAttribute("data-repeats")) swallow(event);
  }

  const first = { capture: true };
  root.addEventListener("pointerdown", () => (versionAtPress = root.dataset.version), first);
  root.addEventListener("click", onClick, first);
  root.addEventListener("keydown", onKey, first);
}
