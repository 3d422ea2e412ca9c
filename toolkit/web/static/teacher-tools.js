// A teacher's tools beside a board: the vote and its chart, the moves' values, and the draws.

import { handOnButton, switchButton } from "./controls.js";
import { REPEATS, button, h, redrawIfChanged, stillPicture } from "./dom.js";
import { whyBox } from "./why.js";

export function makeTeaching(table) {
  const tools = h("div", { class: "bl-tools" });
  const panel = h("div", { class: "bl-teaching-panel" });
  const element = h("div", { class: "bl-teaching" }, tools, panel);

  function draw({ teaching, place }) {
    element.hidden = !teaching;
    const { vote, values, draws, isPlaying, canVote, canEdit } = teaching ?? {};
    panel.hidden = !(vote || values || draws);
    table.root.classList.toggle("bl-has-panel", !panel.hidden);
    if (!teaching) return;
    const state = {
      isPlaying,
      canVote,
      canEdit,
      isVoting: Boolean(vote),
      hasMoves: place.length > 0,
    };
    redrawIfChanged(tools, state, () => toolButtons(state, table));
    redrawIfChanged(panel, [vote, values, draws], () => [
      draws && drawChoices(draws, table),
      vote && votePanel(vote, table),
      values &&
        h(
          "div",
          { class: "bl-values" },
          values.map((row) => ratedMove(row, table.context)),
        ),
    ]);
    const tally = vote?.rows.map(({ name, votes, value }) => `${name}: ${votes}. ${value ?? ""}`);
    table.announce("vote", tally?.join(" "));
    table.announce("verdict", vote?.note);
  }

  return { element, draw };
}

function toolButtons({ isPlaying, canVote, canEdit, isVoting, hasMoves }, table) {
  const { send } = table;
  const { labels } = table.context;
  return [
    button("vote", labels[isVoting ? "close-vote" : "vote"], () => send("vote"), {
      disabled: !(canVote || isVoting),
    }),
    button("autoplay", labels[isPlaying ? "hold" : "autoplay"], () => send("autoplay"), {
      disabled: !hasMoves,
    }),
    handOnButton(table, "explorer"),
    canEdit && handOnButton(table, "setup"),
  ];
}

function ratedMove({ name, value, isBest }, { labels }) {
  return h(
    "p",
    { class: isBest ? "bl-rated bl-best" : "bl-rated" },
    h("b", {}, name),
    value &&
      h("bdi", {}, isBest && h("span", { role: "img", "aria-label": labels.best }, "★ "), value),
  );
}

function votePanel(vote, { context, send }) {
  const { rows, note, isHere, isRevealed, canReveal, isClosed, turnout, hidesTally, why } = vote;
  const { labels } = context;
  const most = Math.max(1, ...rows.map(({ votes }) => votes));
  const lines = rows.map((row) => {
    const { move, votes } = row;
    const sign = (name, text, onclick) =>
      button(`${name} ${move}`, text, onclick, {
        ...(name !== "play-out" && REPEATS),
        title: labels[name],
        "aria-label": `${labels[name]}: ${move}`,
      });
    const bar = h("i", { style: `width: ${(85 * votes) / most}%` });
    return h(
      "div",
      { class: "bl-votes" },
      h("div", {}, ratedMove(row, context), h("div", { class: "bl-bar" }, bar, h("b", {}, votes))),
      !isClosed && sign("fewer-votes", "−", () => send("count", { move, by: -1 })),
      !isClosed && sign("more-votes", "+", () => send("count", { move, by: 1 })),
      sign("play-out", "▶", () => send("play_out", { move })),
    );
  });
  const reveal = button("reveal", labels.reveal, () => send("reveal"), { class: "bl-primary" });
  const back = button("back-to-vote", labels["back-to-vote"], () => send("back_to_vote"));
  const flip = () => send("hide_tally", { is_on: !hidesTally });
  const hider = switchButton("hide-tally", labels["hide-tally"], hidesTally, flip);
  return [
    turnout && h("div", { class: "bl-tools" }, h("b", { class: "bl-turnout" }, turnout), hider),
    lines,
    whyBox({ context, send }, why),
    (isRevealed || (rows.length === 0 && !turnout)) && h("p", {}, note),
    h("div", { class: "bl-tools" }, canReveal && reveal, !isHere && back),
  ];
}

function drawChoices(draws, { context: { labels }, send }) {
  const choices = draws.map(({ move, odds, text, icon }) => {
    const words = [
      icon ? stillPicture(icon) : text,
      " ",
      h("span", { class: "bl-notation" }, odds),
    ];
    const attributes = { "data-move": move, title: text, "aria-label": `${text} ${odds}` };
    return button(move, words, () => send("move", { move }), attributes);
  });
  const random = button("at-random", labels["at-random"], () => send("draw"), {
    class: "bl-primary",
  });
  return h("div", { class: "bl-draws" }, random, choices);
}
