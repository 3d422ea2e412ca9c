// The line to Python: requests, downloads, and saying so at once when it is down.

import { h } from "./dom.js";

// A widget may be open in several tabs, and only the one that asked takes a download.
const PAGE_ID = Math.random().toString(36).slice(2);
const GONE = ["restarting", "autorestarting", "terminating", "dead"];
const RETRY_MS = 1500;
// The server closes the line, without a word, on a message of over 10 MiB.
const MOST_REQUEST_BYTES = 10_400_000;

export function takeDownloads({ model }) {
  model.on("msg:custom", ({ download, page }, buffers) => {
    if (!download || page !== PAGE_ID) return;
    const href = URL.createObjectURL(new Blob(buffers));
    h("a", { href, download }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60000);
  });
}

// The model as the widget in `el` uses it. Its `send` tells whether the request went out.
export function connect(model, el) {
  const kernel = model.widget_manager?.kernel; // not every notebook program gives it
  const banner = h("p", { class: "bl-notice bl-problem bl-banner", role: "alert" });
  let isGone = false;
  let retryTimer = null;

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
    const isPresenter = el.closest(".bl-presenting");
    showBanner(isPresenter ? "presenter-lost" : isGone ? "kernel-gone" : "kernel-lost");
    if (isPresenter && el.querySelector(".bl-lobby")) retryTimer ??= setTimeout(retry, RETRY_MS);
  }

  // The presenter's work is in the browser, so a new kernel can go on from it.
  async function retry() {
    const address = `${kernel.serverSettings.baseUrl}api/kernels/${kernel.id}`;
    const answer = await fetch(address, { cache: "no-store" }).catch(() => null);
    if (answer?.status < 500 && (isGone || !answer.ok)) return location.reload();
    if (answer?.ok && kernel.connectionStatus === "disconnected") kernel.reconnect().catch(follow);
    retryTimer = null;
    follow();
  }

  function send(request, buffers = []) {
    if (new Blob([JSON.stringify(request), ...buffers]).size > MOST_REQUEST_BYTES) {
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
  function stop() {
    watch("disconnect");
    clearTimeout(retryTimer);
  }

  watch("connect");
  const { get, on, off } = model;
  return { get, on, off, send, stop };
}
