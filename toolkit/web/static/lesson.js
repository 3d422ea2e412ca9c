// tk.Lesson: the table, with the list of steps above it and the current step's card beside it.

import { handOnButton, rulesButton, switchButton } from "./controls.js";
import { button, fill, h, keepingFocus, redrawIfChanged, ruleChip, usersText } from "./dom.js";
import { followForms } from "./forms.js";
import { handInForm, learnerPanel, whoButton } from "./learners.js";
import { withDock } from "./narrow.js";
import { inAnyLanguage, languageMenu } from "./page.js";
import { makeTable } from "./table.js";
import { bothLines, whyBox } from "./why.js";

function build({ model, el }) {
  const table = makeTable(model, { isBrief: true });
  const header = h("div", { class: "bl-lesson-header" });
  const card = h("div", { class: "bl-card" });
  const who = h("div", { class: "bl-learners" });
  const side = h("div", { class: "bl-side" }, table.scores, table.log, table.typing);
  const columns = h("div", { class: "bl-columns" }, card, who, table.main, side);
  fill(table.root, header, columns, table.dialog.element).classList.add("bl-lesson");
  el.append(table.root);

  const drawForms = followForms(table, { "hand-in": handInForm, why: bothLines });
  const resizes = new ResizeObserver(() => makeRoomFor(card, columns));
  resizes.observe(columns);
  const stop = table.start((frame) => {
    keepingFocus(header, () => fill(header, lessonHeader(table, frame)));
    keepingFocus(card, () => fill(card, withDock(stepCard(table, frame.card, frame.contents))));
    redrawIfChanged(
      who,
      frame.learners,
      () => frame.learners && learnerPanel(table, frame.learners),
    );
    card.hidden = Boolean(frame.learners);
    who.hidden = !frame.learners;
    card.dataset.verdict = frame.card.verdict;
    requestAnimationFrame(() => makeRoomFor(card, columns));
    for (const [topic, text] of Object.entries(spoken(frame, table.context)))
      table.announce(topic, text);
    drawForms(frame);
  });
  return () => {
    stop();
    resizes.disconnect();
  };
}

// In the presenter a card has only so much room. The score's lines give way, and then its type.
function makeRoomFor(card, columns) {
  for (const squeeze of [0, 1, 2, 3]) {
    columns.dataset.squeeze = squeeze;
    if (card.scrollHeight <= card.clientHeight + 1) return;
  }
  card.scrollTop = card.querySelector(".bl-verdict, .bl-hint") ? card.scrollHeight : 0;
}

function verdictLabel({ verdict, isLed }, labels) {
  return labels[isLed && verdict === "passed" ? "led" : verdict];
}

function spoken({ card, contents }, { labels, rules }) {
  const isJudged = card.kind !== "show" && card.verdict !== "open";
  return {
    step: [contents.place, card.title, ...card.paragraphs, card.task].join("\n"),
    hint: card.hint || card.tip,
    rule: card.newRules?.length > 0 && `${labels["new-rule"]} ${rules[card.newRules[0]].text}`,
    verdict: isJudged && [verdictLabel(card, labels), ...card.explanation].join(" "),
  };
}

function lessonHeader(table, { contents, canHandOn, showsAnswers, learner, learners }) {
  const { context, send } = table;
  const chapters = [];
  contents.steps.forEach((step, at) => {
    if (step.chapter !== contents.steps[at - 1]?.chapter) chapters.push([]);
    const title = `${contents.numbers[at]}. ${[step.chapter, step.title].filter(Boolean).join(": ")}`;
    const attributes = {
      class: step.isPassed && "bl-passed",
      title,
      "aria-label": step.isPassed ? `${title} ✓` : title,
      "aria-current": at === contents.at && "step",
    };
    const go = () => send("step", { index: step.index });
    chapters.at(-1).push(button(`step ${step.index + 1}`, contents.numbers[at], go, attributes));
  });
  const flip = () => send("show_answers", { is_on: !showsAnswers });
  const { hasShortPath, isShort } = contents;
  const flipPath = () => send("path", { is_short: !isShort });
  return [
    h(
      "div",
      { class: "bl-toolbar" },
      usersText(contents.title, "strong"),
      h("span", { class: "bl-note" }, contents.notice),
      canHandOn && [handOnButton(table, "board"), handOnButton(table, "explorer")],
      button("hand-in", context.labels["hand-in"], () => send("open_hand_in")),
      rulesButton(table, context.labels),
      languageMenu(context, send),
    ),
    h(
      "nav",
      { class: "bl-steps", "aria-label": context.labels.steps },
      chapters.map((steps) => h("span", {}, steps)),
      h("span", { class: "bl-note" }, contents.tally),
      h(
        "span",
        { class: "bl-who" },
        hasShortPath && switchButton("short", context.labels["short-path"], isShort, flipPath),
        canHandOn && switchButton("answers", context.labels["show-answers"], showsAnswers, flip),
        whoButton(table, { learner, learners }),
      ),
    ),
  ];
}

function stepCard({ context, send }, card, contents) {
  const { labels } = context;
  const { chapter } = contents.steps[contents.at];
  const aside = (kind, text) =>
    text &&
    h(
      "p",
      { class: "bl-hint", "data-kind": kind },
      h("b", {}, `${labels[kind]}: `),
      usersText(text),
    );
  const choices = card.choices.map(({ id, text, mark }) =>
    button(`choice ${id}`, usersText(text), () => send("answer", { choice: id }), {
      class: `bl-choice bl-${mark}`,
      disabled: Boolean(mark) || card.verdict === "passed",
    }),
  );
  const isJudged = card.kind !== "show" && card.verdict !== "open";
  const verdict = [
    h("b", {}, verdictLabel(card, labels)),
    card.explanation.map((text) => [" ", usersText(text)]),
  ];
  return [
    h("div", { class: "bl-note" }, [contents.place, chapter].filter(Boolean).join(" · ")),
    usersText(card.title, "div", { class: "bl-step-title", role: "heading", "aria-level": 3 }),
    card.paragraphs.map((text) => usersText(text, "p")),
    card.task && usersText(card.task, "p", { class: "bl-task" }),
    choices.length > 0 && h("div", { class: "bl-choices" }, choices),
    card.newRules?.length > 0 && newRules(context, card.newRules),
    aside("tip", !card.hint && card.tip),
    aside("hint", card.hint),
    isJudged && h("p", { class: `bl-verdict bl-${card.verdict}` }, verdict),
    whyBox({ context, send }, card.why),
    stepButtons(labels, send, card, contents),
    card.rules.length > 0 &&
      h(
        "div",
        { class: "bl-taught" },
        labels.taught,
        card.rules.map((id) => ruleChip(context, id)),
        card.rules.some((id) => context.rules[id].basis === "house") && labels["house-key"],
      ),
  ];
}

function newRules({ labels, rules }, ids) {
  const told = ids.map((id) => h("p", {}, h("b", {}, `${rules[id].title}: `), rules[id].text));
  const attributes = { role: "group", "aria-label": labels["new-rule"], tabindex: 0 };
  const heading = h("small", {}, labels["new-rule"]);
  return h("div", { class: "bl-hint bl-new-rules", ...attributes }, heading, told);
}

function stepButtons(labels, send, card, { at, steps }) {
  const act = (name, isPrimary) =>
    button(name, labels[name], () => send(name.replace("-", "_")), {
      class: isPrimary && "bl-primary",
    });
  const go = (name, to, attributes) =>
    button(name, labels[name], () => send("step", { index: steps[to].index }), attributes);
  const isPassed = card.verdict === "passed" || steps[at].isPassed;
  return h(
    "div",
    { class: "bl-actions" },
    go("back", at - 1, { disabled: at === 0 }),
    card.canHint && act("hint"),
    card.canShow && act("show"),
    card.canTakeBack && act("take-back", card.verdict === "failed"),
    card.canRestart && act("restart"),
    card.canCheck &&
      button("start-check", labels["start-check"], () => send("hand_on", { activity: "practice" })),
    at + 1 < steps.length &&
      go(isPassed ? "next" : "skip", at + 1, { class: isPassed && "bl-primary" }),
  );
}

export default inAnyLanguage(build);
