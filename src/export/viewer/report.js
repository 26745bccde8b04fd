// The analysis: its graphs, summary and turning points.
/* global byId, add, addPicture, addDiagram, seatColour, endOfLine, wayTo */
/* exported drawReport, drawCharts, moveCursors */
"use strict";

/** The plot's margins, in pixels. */
const PLOT = { left: 40, right: 12, top: 9, bottom: 20 };

/** @param {Element} plot @param {Chapter} chapter @param {number} number */
function chartX(plot, { main }, number) {
  return PLOT.left + ((plot.clientWidth - PLOT.left - PLOT.right) * number) / Math.max(main.length - 1, 1);
}

/** @typedef {{point: Point, x: number, y: number}} Badge */

/**
 * Moves badges off their points, the heaviest first, and leaves out those that find no room: as dcb-chart-badges.c does.
 * @param {Badge[]} wanted @param {number} pitch @param {number} top @param {number} bottom
 */
function placeBadges(wanted, pitch, top, bottom) {
  /** @type {Badge[]} */
  const placed = [];
  for (const { point, x, y: start } of wanted.sort((one, other) => (other.point.weight ?? 0) - (one.point.weight ?? 0))) {
    const levels = [1, -1, 2, -2].map((steps) => start + steps * (start < (top + bottom) / 2 ? pitch : -pitch));
    const y = levels.find((level) => level >= top && level <= bottom && placed.every((taken) => Math.hypot(taken.x - x, taken.y - level) >= pitch - 0.5));
    if (y !== undefined) placed.push({ point, x, y });
  }
  return placed;
}

/** In pixels, so that its letters are as large on a phone as anywhere. @param {Element} plot @param {Chapter} chapter @param {Chart} chart */
function drawChart(plot, chapter, { across, share, even, points }) {
  const [width, height, last] = [plot.clientWidth, plot.clientHeight, chapter.main.length - 1];
  const reach = 2 * Math.ceil(Math.max(1, ...points.map(({ y }) => Math.abs(y))) / 2);
  const [least, most] = share ? [0, 100] : [-reach, reach];
  const [left, right] = [PLOT.left, width - PLOT.right];
  const xAt = (/** @type {number} */ number) => left + ((right - left) * number) / Math.max(last, 1);
  const yAt = (/** @type {number} */ y) => PLOT.top + ((height - PLOT.top - PLOT.bottom) * (most - y)) / (most - least);
  plot.replaceChildren();
  plot.setAttribute("viewBox", `0 0 ${width} ${height}`);
  for (const y of [least, (least + most) / 2, most]) {
    add(plot, "line", { x1: left, x2: right, y1: yAt(y), y2: yAt(y), class: "grid" });
    add(plot, "text", { x: left / 2 - 2, y: yAt(y) }, `${y}${share ? "%" : ""}`.replace("-", "−"));
  }
  add(plot, "line", { x1: left, x2: right, y1: yAt(even), y2: yAt(even), class: "even" });
  const every = 10 * Math.ceil((5 * Math.max(last, 1)) / Math.max(width, 1));
  for (let number = every; number <= last; number += every) add(plot, "text", { x: xAt(number), y: height - 7 }, String(number));
  add(plot, "text", { x: left / 2 + 4, y: height - 7 }, across);
  points.slice(1).forEach((to, i) => {
    const from = points[i];
    const ends = { x1: xAt(from.number), y1: yAt(from.y), x2: xAt(to.number), y2: yAt(to.y) };
    add(plot, "line", { ...ends, class: from.estimate || to.estimate ? "curve estimate" : "curve", style: seatColour(chapter.game, 0) });
  });
  add(plot, "line", { y1: 0, y2: height - PLOT.bottom + 4, class: "cursor" });
  const scale = width < 400 ? 0.8 : 1;
  const stems = add(plot, "g");
  const marked = points.filter(({ badge }) => badge).map((point) => ({ point, x: xAt(point.number), y: yAt(point.y) }));
  for (const { point: { number, y: value, badge }, x, y } of placeBadges(marked, 17 * scale, PLOT.top, height - PLOT.bottom)) {
    const style = seatColour(chapter.game, chapter.main[number].seat);
    add(stems, "line", { x1: x, x2: x, y1: yAt(value), y2: y, style });
    const mark = add(plot, "g", { class: "badge", transform: `translate(${x} ${y}) scale(${scale})`, style, "data-number": number });
    add(mark, "circle", { r: 8 });
    add(mark, "text", {}, badge);
  }
}

/** @param {Chapter} chapter */
function drawCharts(chapter) {
  document.querySelectorAll(".chart svg").forEach((plot, i) => drawChart(plot, chapter, chapter.analysis.charts[i]));
}

/** To the step, or to where its variation leaves the main line. @param {Chapter} chapter @param {Step} step */
function moveCursors(chapter, step) {
  const number = wayTo(step).filter((at) => chapter.main[at.number] === at).length - 1;
  for (const cursor of document.querySelectorAll(".chart .cursor")) {
    cursor.setAttribute("transform", `translate(${chartX(/** @type {Element} */ (cursor.parentElement), chapter, number)})`);
  }
}

/** A click on it shows the marked move, or the nearest. @param {Element} parent @param {Chapter} chapter @param {Chart} chart @param {(step: Step) => void} show */
function addChart(parent, chapter, { title, subtitle, up }, show) {
  const figure = add(parent, "figure", { class: "chart" });
  add(add(figure, "figcaption", { dir: "auto" }), "b", {}, title).after(["", up, subtitle].filter((text, i) => text || !i).join(" · "));
  const plot = addPicture(figure, { role: "img", "aria-label": title });
  plot.addEventListener("click", ({ target, clientX }) => {
    const marked = /** @type {Element} */ (target).closest(".badge")?.getAttribute("data-number");
    const nearest = Math.round((clientX - plot.getBoundingClientRect().left - PLOT.left) / (chartX(plot, chapter, 1) - PLOT.left));
    show(chapter.main[Math.max(0, Math.min(chapter.main.length - 1, Number(marked ?? nearest)))]);
    byId("board").scrollIntoView({ block: "nearest" });
  });
}

/** @param {Chapter} chapter @param {TurningPoint} point @param {Overlays} overlays */
function addTurningPoint({ game, main }, { number, heading, seats, caption, better, betterCaption, line }, overlays) {
  const [before, step] = [main[number - 1], main[number]];
  const other = better === undefined ? undefined : before.children[better];
  const section = add(byId("report"), "section", { class: "turning-point" });
  add(section, "h3", { dir: "auto", style: seatColour(game, step.seat) }, heading);
  addDiagram(section, game, before, overlays, caption, [[step.line, other ? "?" : ""], [other?.line, "!"]]);
  if (other && other.children.length > 0) {
    const drawn = wayTo(endOfLine(other)).slice(number).filter((next) => next.line);
    if (drawn.length > 0) addDiagram(section, game, endOfLine(other), {}, betterCaption ?? "", drawn.map((next, i) => [next.line, String(i + 1)]));
  }
  const words = add(section, "div");
  for (const [kind, text] of [["comment", step.comment], ["comment", step.analysis], ["figures", step.figures], ["aside", seats.join("\n")], ["aside", line]]) {
    if (text) add(words, "p", { class: kind ?? "", dir: "auto" }, text);
  }
}

/** The first graph goes beside the comments, and the rest below. @param {Chapter} chapter @param {Overlays} overlays @param {(step: Step) => void} show */
function drawReport(chapter, overlays, show) {
  const { title, key, charts, players, turningPoints } = chapter.analysis;
  byId("graph").replaceChildren();
  byId("report").replaceChildren();
  if (charts.length + turningPoints.length === 0) return;
  add(byId("report"), "h2", {}, title);
  charts.forEach((chart, i) => addChart(byId(i === 0 ? "graph" : "report"), chapter, chart, show));
  for (const text of players) add(byId("report"), "p", { dir: "auto" }, text);
  add(byId("report"), "p", { class: "aside" }, key);
  for (const point of turningPoints) addTurningPoint(chapter, point, overlays);
}
