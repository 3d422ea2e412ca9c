// tk.Practice: the table, with a question beside it.

import { rulesButton } from "./controls.js";
import { button, fill, h, keepingFocus, redrawIfChanged, ruleChip } from "./dom.js";
import { followForms } from "./forms.js";
import { handInForm, learnerPanel, whoButton } from "./learners.js";
import { withDock } from "./narrow.js";
import { inAnyLanguage, languageMenu } from "./page.js";
import { makeTable } from "./table.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: true });
  const header = h("div", { class: "bl-lesson-header" });
  const card = h("div", { class: "bl-card" });
  const who = h("div", { class: "bl-learners" });
  const side = h("div", { class: "bl-side" }, table.scores, table.typing);
  const columns = h("div", { class: "bl-columns" }, card, who, table.main, side);
  fill(table.root, header, columns, table.dialog.element);
  table.root.classList.add("bl-lesson", "bl-practice");
  el.append(table.root);
  table.main.addEventListener("click", (event) => answerOnBoard(table, event), { capture: true });

  const drawForms = followForms(table, { "hand-in": handInForm });
  let shown = "";
  const stop = table.start((frame) => {
    const hadFocus = card.contains(document.activeElement);
    const { place, task, verdict, choices, explanation } = frame.card;
    keepingFocus(header, () => fill(header, practiceHeader(table, frame)));
    keepingFocus(card, () => fill(card, withDock(questionCard(table, frame))));
    // The keyboard goes from an answer to "Next", and from there to the next question.
    if (hadFocus && shown !== place + verdict)
      card
        .querySelector(verdict === "open" ? ".bl-task" : ".bl-primary")
        .focus({ preventScroll: true });
    shown = place + verdict;
    const { learners } = frame;
    redrawIfChanged(who, learners, () => learners && learnerPanel(table, learners));
    card.hidden = Boolean(learners);
    who.hidden = !learners;
    card.dataset.verdict = verdict;
    table.root.classList.toggle("bl-outdated", frame.isOutdated);
    table.root.dataset.answersOnBoard = verdict === "open" && choices.some((each) => each.place);
    const judged = [table.context.labels[`practice-${verdict}`], ...explanation];
    table.announce("step", `${place}\n${task}`);
    table.announce("verdict", verdict !== "open" && [...judged, frame.result?.text].join(" "));
    drawForms(frame);
  });
  return stop;
}

// An empty place has nothing that a click could land on, so it is found by where its halo lies.
function answerOnBoard({ frame, main, send }, event) {
  if (frame.card.verdict !== "open" || !event.target.closest(".bl-picture")) return;
  const [x, y] = [event.clientX, event.clientY];
  function holds(part) {
    const box = (part.querySelector(".bl-halo") ?? part).getBoundingClientRect();
    return box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
  }
  const hit = [...main.querySelectorAll(".bl-shown-place")].filter(holds);
  const choice = frame.card.choices.find(({ place }) =>
    hit.some((at) => at.dataset.place === place),
  );
  if (!choice) return;
  event.stopPropagation();
  send("answer", { choice: choice.id });
}

function practiceHeader(table, frame) {
  const { context, send } = table;
  const check = frame.isChecking ? "leave-check" : "start-check";
  return [
    h(
      "div",
      { class: "bl-toolbar" },
      h("strong", {}, frame.title),
      h("span", { class: "bl-note" }),
      button(check, context.labels[check], () => send("check", { is_on: !frame.isChecking })),
      button("hand-in", context.labels["hand-in"], () => send("open_hand_in")),
      rulesButton(table, context.labels),
      languageMenu(context, send),
    ),
    h(
      "div",
      { class: "bl-steps" },
      h("span", { class: "bl-note" }, frame.tally),
      h("span", { class: "bl-who" }, whoButton(table, frame)),
    ),
  ];
}

function questionCard({ context, send }, { card, result }) {
  const { labels, rules } = context;
  const isJudged = card.verdict !== "open";
  const chip = (id) => ruleChip(context, id);
  const choices = card.choices.map(({ id, text, mark }) =>
    button(`choice ${id}`, text, () => send("answer", { choice: id }), {
      class: `bl-choice bl-${mark}`,
      disabled: isJudged,
    }),
  );
  const verdict = (kind, ...content) => h("div", { class: `bl-verdict bl-${kind}` }, content);
  const next = labels[result ? "practise-on" : "next-question"];
  return [
    h("div", { class: "bl-note" }, card.place),
    h("p", { class: "bl-task", tabindex: -1 }, card.task),
    choices.length > 0 && h("div", { class: "bl-choices" }, choices),
    isJudged && [
      verdict(
        card.verdict,
        h("p", {}, h("b", {}, labels[`practice-${card.verdict}`]), " ", card.explanation.join(" ")),
        h("p", { class: "bl-its-rule" }, chip(card.rule), " ", rules[card.rule].text),
      ),
      result &&
        verdict(
          result.isReady ? "passed" : "failed",
          h("b", { class: "bl-check-result" }, result.text),
          result.again.length > 0 &&
            h("div", { class: "bl-taught" }, labels["see-again"], result.again.map(chip)),
        ),
      h(
        "div",
        { class: "bl-actions" },
        card.canShow && button("show", labels.show, () => send("show")),
        result && button("hand-in-check", labels["hand-in"], () => send("open_hand_in")),
        button("next", next, () => send("next"), { class: !result?.canPlay && "bl-primary" }),
        result?.canPlay &&
          button("play", labels["play-a-game"], () => send("play"), { class: "bl-primary" }),
      ),
    ],
  ];
}

export default inAnyLanguage(build);
