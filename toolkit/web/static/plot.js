// A plotly figure in a widget. plotly.js comes from the kernel, once for the whole page.

import { h } from "./dom.js";

const ASK_AGAIN_MS = 15000;

function loadPlotly(model) {
  const page = (globalThis.boardlabPlotly ??= { askedAt: -Infinity });
  page.loaded ??= new Promise((resolve) => (page.resolve = resolve));
  model.on("msg:custom", async (message, [source]) => {
    if (!message.plotly || page.isLoading) return;
    page.isLoading = true;
    const address = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    await import(address);
    URL.revokeObjectURL(address);
    page.resolve(globalThis.Plotly);
  });
  // The widget that asked may have lost its kernel, so the others ask in their turn.
  (function ask() {
    if (page.isLoading) return;
    if (performance.now() - page.askedAt >= ASK_AGAIN_MS) {
      page.askedAt = performance.now();
      model.send({ action: "plotly" });
    }
    setTimeout(ask, ASK_AGAIN_MS / 5);
  })();
  return page.loaded;
}

// A figure without a width fills its element. `onPoint` gets the `customdata` of a clicked point.
export function makePlot(model, onPoint) {
  const element = h("div", { class: "bl-plot" });
  let plotly = null;
  let loading = null;
  let figure = null;
  let painted = null;

  function paint() {
    if (!plotly || !figure || !element.isConnected || element.hidden) return;
    const { color, fontFamily } = getComputedStyle(element);
    const { clientWidth: width, clientHeight: height } = element.parentElement;
    const clear = "rgba(0, 0, 0, 0)";
    const theme = {
      paper_bgcolor: clear,
      plot_bgcolor: clear,
      font: { color, family: fontFamily },
    };
    const isFirst = !element.on;
    const layout = { width, height, ...theme, ...figure.layout };
    // plotly drops the element of an empty text, and never refills the group that held it.
    for (const group of element.querySelectorAll(".textpoint:empty")) group.remove();
    painted = plotly.react(element, figure.data, layout, {
      displayModeBar: false,
      doubleClick: false,
    });
    if (isFirst && onPoint)
      element.on("plotly_click", ({ points }) => onPoint(points[0].customdata));
  }

  function draw(next) {
    figure = structuredClone(next); // plotly writes into it, and the next frame builds on this one
    loading ??= loadPlotly(model).then((loaded) => {
      plotly = loaded;
      resizing.observe(element.parentElement);
    });
    paint();
  }

  const resizing = new ResizeObserver(paint);
  // The new theme's colours arrive a little after its name.
  const theming = new MutationObserver(() => setTimeout(paint, 300));
  theming.observe(document.body, { attributeFilter: ["data-jp-theme-name"] });

  function stop() {
    resizing.disconnect();
    theming.disconnect();
    painted?.then(() => plotly.purge(element)); // purging it any sooner would make plotly fail
  }

  return { element, draw, stop };
}
