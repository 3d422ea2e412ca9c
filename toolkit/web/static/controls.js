// Controls that widgets share: undo and rules, long work, a move shown scene by scene, and secrets.

import { showAllRules } from "./dialog.js";
import { REPEATS, button, fill, h, keepingFocus, redrawIfChanged, withSeatBadges } from "./dom.js";

const CURTAIN_DELAY_MS = 1000;

export function undoAndRedo({ send }, labels) {
  return [
    button("undo", `↶ ${labels.undo}`, () => send("undo"), REPEATS),
    button("redo", `↷ ${labels.redo}`, () => send("redo"), REPEATS),
  ];
}

export function rulesButton(table, labels) {
  return button("rules", labels.rules, () => showAllRules(table.dialog, table.context));
}

// For what cannot be undone: the button gives way to a question, and only a yes does it.
export function askingButton(name, label, question, labels, act, attributes) {
  const holder = h("span", { class: "bl-asking" });
  const offer = () =>
    keepingFocus(holder, () => fill(holder, button(name, label, ask, attributes)));
  function ask() {
    const answers = [button("keep-it", labels["keep-it"], offer), button("yes", labels.yes, act)];
    keepingFocus(holder, () => fill(holder, h("b", { role: "alert" }, question), answers));
  }
  offer();
  return holder;
}

// `thing` says what it deletes, for those who do not see what it stands beside.
export function deleteButton(thing, labels, act) {
  const attributes = { "aria-label": `${labels.delete}: ${thing}`, title: labels.delete };
  return askingButton("delete", "×", labels["delete-question"], labels, act, attributes);
}

export function switchButton(name, label, isOn, onclick) {
  const attributes = { role: "switch", "aria-checked": String(isOn), class: "bl-switch" };
  return button(name, label, onclick, attributes);
}

// `choices` are pairs of a value and its text.
export function menu(name, label, choices, chosen, onChoose) {
  const options = choices.map(([value, text]) => h("option", { selected: value === chosen }, text));
  const onchange = ({ target }) => onChoose(choices[target.selectedIndex][0]);
  return h("select", { "data-button": name, "aria-label": label, onchange }, options);
}

export function makeProgress(send) {
  const bar = h("progress", { max: 1 });
  const label = h("span");
  const stop = button("stop", "", () => send("stop"));
  const element = h("div", { class: "bl-progress", hidden: true }, label, bar, stop);

  function draw(report) {
    element.hidden = !report;
    if (!report) return;
    bar.setAttribute("aria-label", report.label || report.stop);
    if (report.share) bar.value = report.share;
    else bar.removeAttribute("value");
    // Text that is replaced under the pointer would swallow a click.
    if (label.textContent !== report.label) fill(label, report.label);
    if (stop.textContent !== report.stop) fill(stop, report.stop);
  }

  return { element, draw };
}

export function drawPlayback(holder, { playback }, { labels }, send) {
  const control = (name, action, more) => button(name, labels[name], () => send(action), more);
  const running = playback.isHeld
    ? [control("next-scene", "next_scene", REPEATS), control("play-on", "hold")]
    : [control("hold", "hold")];
  const controls = playback.isRunning
    ? [...running, control("skip-scenes", "skip_scenes")]
    : [playback.canReplay && control("replay", "replay")];
  redrawIfChanged(holder, playback, () => controls);
}

export function drawCurtain(holder, { curtain }, context, send) {
  holder.hidden = !curtain;
  if (holder.dataset.key === curtain?.button) return;
  holder.dataset.key = curtain?.button ?? "";
  if (!curtain) return fill(holder);
  const lift = button("lift-curtain", curtain.button, () => send("peek"), { class: "bl-primary" });
  // It appears under the last player's pointer, whose next click must not lift it by accident.
  lift.disabled = true;
  setTimeout(() => (lift.disabled = false), CURTAIN_DELAY_MS);
  holder.setAttribute("aria-live", "polite");
  return fill(holder, h("strong", {}, withSeatBadges(context, curtain.text)), lift);
}

export function drawSwitches(holder, { switches, peek }, { send, dialog, context }) {
  const key = JSON.stringify([switches, peek]);
  if (holder.dataset.key === key) return;
  holder.dataset.key = key;
  const boxes = switches.map(({ name, label, isOn, warning }) => {
    const flip = () => {
      dialog.element.close();
      send("switch", { name, is_on: !isOn });
    };
    const yes = h("div", { class: "bl-actions" }, button("confirm", label, flip));
    const ask = () => dialog.open(context, label, h("div", { class: "bl-form" }, warning, yes));
    return switchButton(name, label, isOn, warning ? ask : flip);
  });
  const peeker = peek && button(peek.action, peek.label, () => send(peek.action));
  keepingFocus(holder, () => fill(holder, boxes, peeker));
}

// In a classroom, it opens this position in another activity.
export function handOnButton({ context, send }, activity, attributes) {
  const name = `to-${activity}`;
  return button(name, context.labels[name], () => send("hand_on", { activity }), attributes);
}
