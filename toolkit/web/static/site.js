// The site's page. It shows frames that were made at the build, until Python runs in a worker.

import { fill, h } from "./dom.js";
import { lobbyWith } from "./lobby.js";
import { openRoom } from "./room.js";
import { shareButton } from "./share.js";
import { makeStills } from "./site-stills.js";
import { fetchPart, startPython } from "./site-python.js";

const site = JSON.parse(document.getElementById("site").textContent);
const footer = document.querySelector("footer");
const loading = footer.querySelector(".bl-loading");
const dark = matchMedia("(prefers-color-scheme: dark)");

const label = (name) => (site.labels[document.documentElement.lang] ?? site.labels.en)[name];

function followTheme() {
  document.documentElement.dataset.theme = document.body.dataset.jpThemeName = dark.matches
    ? "dark"
    : "light";
}

function showProgress(stage, share, figures) {
  const bar = h("progress", { value: share, "aria-label": label(stage) });
  fill(loading, bar, h("span", { dir: "auto" }, label(stage)), figures && h("bdi", {}, figures));
}

function fail(error) {
  console.error(error);
  const isUnserved = site.isFolder && location.protocol === "file:";
  const cause = isUnserved ? "needs-server" : error.isDownload ? "not-downloaded" : "cannot-run";
  const again = h("button", { onclick: () => location.reload() }, label("try-again"));
  const detail = h("small", { dir: "ltr" }, String(error.message).trim().split("\n").at(-1));
  fill(loading, h("p", { class: "bl-alarm", role: "alert" }, label(cause), " ", again, detail));
}

// Only after everything else, so that it does not slow the first visit.
async function keepOffline() {
  if (!site.isFolder || !navigator.serviceWorker) return;
  await navigator.serviceWorker.register("offline.js");
  await navigator.serviceWorker.ready;
  footer.dataset.offline = true;
}

function drawFooter() {
  for (const each of footer.querySelectorAll("[data-label]")) fill(each, label(each.dataset.label));
}

async function main() {
  let send = () => {};
  const room = await openRoom({
    lobby: lobbyWith(shareButton),
    send: (message) => send(message),
    plotly: () => fetchPart(site, "plotly"),
  });
  new MutationObserver(drawFooter).observe(document.documentElement, { attributeFilter: ["lang"] });
  const stills = makeStills(site, room);
  send = stills.answer;
  await stills.show();

  const python = await startPython(site, stills.firstParts, showProgress, fail);
  python.onMessage = room.receive;
  send = python.send;
  await stills.handOver(python);
  fill(loading);
  document.body.dataset.ready = true;
  await python.loadTheRest();
  await keepOffline().catch(console.warn); // a private window may refuse
}

followTheme();
dark.addEventListener("change", followTheme);
main().catch(fail);
