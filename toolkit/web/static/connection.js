// A widget's line to Python: requests, downloads, and saying so at once when it is down.

import { h } from "./dom.js";

// A widget may be open in several tabs, and only the one that asked takes a download.
const PAGE_ID = Math.random().toString(36).slice(2);
const GONE = ["restarting", "autorestarting", "terminating", "dead"];
// The server closes the line, without a word, on a message of over 10 MiB.
const MOST_REQUEST_BYTES = 10_400_000;

export function giveFile(name, buffers) {
  const href = URL.createObjectURL(new Blob(buffers, { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60000);
}

export function takeDownloads(model) {
  model.on("msg:custom", ({ download, page }, buffers) => {
    if (download && page === PAGE_ID) giveFile(download, buffers);
  });
}

// The model as the widget in `el` uses it. Its `send` tells whether the request went out.
export function connect(model, el) {
  const kernel = model.widget_manager?.kernel; // not every notebook program gives it
  const banner = h("p", { class: "bl-notice bl-problem bl-banner", role: "alert" });
  let isGone = false;

  function showBanner(label) {
    const root = el.querySelector(".bl-root");
    banner.textContent = JSON.parse(model.get("_context")).labels[label];
    root.querySelector("dialog")?.close();
    root.prepend(banner);
  }

  function follow() {
    isGone ||= kernel?.isDisposed || GONE.includes(kernel?.status);
    const isDown = isGone || kernel.connectionStatus !== "connected";
    el.querySelector(".bl-root").classList.toggle("bl-down", isDown);
    if (!isDown) return banner.remove();
    showBanner(isGone ? "kernel-gone" : "kernel-lost");
  }

  function send(request, buffers = []) {
    const parts = [new TextEncoder().encode(JSON.stringify(request)), ...buffers];
    if (parts.reduce((sum, part) => sum + part.byteLength, 0) > MOST_REQUEST_BYTES) {
      showBanner("too-long");
      return false;
    }
    try {
      if (!isGone) model.send({ ...request, page: PAGE_ID }, undefined, buffers);
    } catch {
      isGone = true;
    }
    if (kernel || isGone) follow();
    return !isGone;
  }

  // Only its last message tells of a kernel that another page has stopped.
  function onMessage(_, { header }) {
    if (header.msg_type !== "shutdown_reply") return;
    isGone = true;
    follow();
  }
  const onChange = (_, news) => ["busy", "idle"].includes(news) || follow();
  function watch(way) {
    kernel?.iopubMessage[way](onMessage);
    for (const name of ["statusChanged", "connectionStatusChanged", "disposed"])
      kernel?.[name][way](onChange);
  }

  watch("connect");
  const { get, on, off } = model;
  return { get, on, off, send, stop: () => watch("disconnect") };
}
