// Pieces glide from where they stood in the last picture to where they stand in this one.

const GLIDE_MS = 380;

function piecesIn(parts) {
  const within = (part) =>
    part.matches("[data-piece]") ? [part] : [...part.querySelectorAll("[data-piece]")];
  return parts.flatMap(within).map((element) => {
    const { piece: kind, home, at } = element.dataset;
    return {
      element,
      kind,
      home,
      at: inWholePicture(element, at.split(" ").map(Number)).join(" "),
    };
  });
}

// An element's point and scale, once every group around it has been moved.
function inWholePicture(element, [x, y, scale]) {
  const group = element.parentElement?.closest("[data-at]");
  if (!group) return [x, y, scale];
  const [left, top, size] = group.dataset.at.split(" ").map(Number);
  return inWholePicture(group, [left + x * size, top + y * size, scale * size]);
}

// It takes what `redraw` returns. It returns the animations that hide pieces until they arrive, for
// the next picture to cancel.
export function glide(svg, { gone, made }, events) {
  const hiding = [];
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return hiding;
  const unmatched = new Set(piecesIn(gone));
  let arrivals = piecesIn(made);
  // Pieces of one kind look alike, so pair them off in the way that moves the fewest.
  for (const sameIn of [["kind", "home", "at"], ["kind", "home"], ["kind"]]) {
    arrivals = arrivals.filter((piece) => {
      const old = [...unmatched].find((other) => sameIn.every((key) => other[key] === piece[key]));
      if (!old) return true;
      unmatched.delete(old);
      if (old.at !== piece.at) {
        fly(svg, piece.element, [pose(old.at), pose(piece.at)], GLIDE_MS);
        hiding.push(piece.element.animate({ opacity: [0, 0] }, GLIDE_MS));
      }
      return false;
    });
  }
  for (const { element } of arrivals) hiding.push(element.animate({ opacity: [0, 1] }, GLIDE_MS));
  for (const piece of unmatched)
    leave(
      svg,
      piece,
      events.findLast((event) => event.goesTo),
    );
  return hiding;
}

// A piece that is taken off the board goes by way of the event's place to whoever takes it.
function leave(svg, piece, event) {
  const start = pose(piece.at);
  const via = event && piece.home !== event.places[0] && centreOf(svg, event.places[0]);
  const end = event && centreOf(svg, event.goesTo);
  const poses = [start, via ? pose(`${via} 1`) : start, end ? pose(`${end} 0.5`) : start];
  fly(svg, piece.element, [...poses.slice(0, 2), { ...poses[2], opacity: 0.2 }], 2 * GLIDE_MS);
}

// A copy flies above the whole picture, so that no region can cover it on the way.
function fly(svg, element, poses, duration) {
  const copy = element.cloneNode(true);
  copy.removeAttribute("data-piece");
  copy.classList.add("bl-flying");
  svg.append(copy);
  const frames = poses.map((frame) => ({ ...frame, easing: "ease-in-out" }));
  copy.animate(frames, { duration, fill: "forwards" }).onfinish = () => copy.remove();
}

function pose(at) {
  const [x, y, scale] = at.split(" ");
  return { transform: `translate(${x}px, ${y}px) scale(${scale})`, opacity: 1 };
}

function centreOf(svg, place) {
  const [group] = placesNamed(svg, [place]);
  if (!group) return null;
  const box = group.getBBox();
  const [x, y] = inWholePicture(group, [box.x + box.width / 2, box.y + box.height / 2, 1]);
  return `${x} ${y}`;
}

function placesNamed(svg, names) {
  return [...svg.querySelectorAll("[data-place]")].filter((g) => names.includes(g.dataset.place));
}
