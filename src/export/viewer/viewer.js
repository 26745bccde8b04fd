// Steps through the game in #data. Whatever a person wrote reaches the page as text, never as markup.
"use strict";

/**
 * @typedef {object} Step A move or the start. They come parents first, and main lines before variations.
 * @property {number} number
 * @property {number} seat
 * @property {string} caption
 * @property {string} sentence
 * @property {string} [line] As "c3-d3".
 * @property {string[]} [boxes] Those that the line completes, by their north-west dots.
 * @property {number} [scorer]
 * @property {{table: number[], hand: number[]}[]} [seats] Only when cards have moved; -1 is face down.
 * @property {string[]} [permitted] Only while cards bind.
 * @property {number[]} [scores] Only when they have changed.
 * @property {string} [status] What house rules are doing.
 * @property {string} [result]
 * @property {string} [comment]
 * @property {string} [analysis]
 * @property {string} [figures] With whose eyes they are from.
 * @property {boolean} [folded] It starts a line of the computer's, whose rest is listed only once it is entered.
 * @property {{kind: string, pen: number, at: string, to: string}[]} [drawings]
 * @property {Step} [parent] This and the rest are filled in here.
 * @property {Step[]} children
 * @property {HTMLElement} button
 *
 * @typedef {object} Game
 * @property {number} columns
 * @property {number} rows
 * @property {string[]} lines
 * @property {string[]} starting Nobody's lines.
 * @property {Record<string, number>} values Of the boxes that are not worth one point.
 * @property {{name: string, colour: number, lines: string[], boxes: string[]}[]} players With what they start with.
 * @property {{name: string, help: string, text: string}[]} cards
 *
 * @typedef {{number: number, y: number, estimate: boolean, badge?: string}} Point Of a move on the main line.
 * @typedef {{title: string, subtitle: string, across: string, up: string, share: boolean, even: number, points: Point[]}} Chart
 *
 * @typedef {object} TurningPoint
 * @property {number} number
 * @property {string} heading
 * @property {string} seats
 * @property {string} caption
 * @property {number} [better] The better move's place among the alternatives.
 * @property {string} [betterCaption]
 * @property {string} [line]
 *
 * @typedef {{title: string, key: string, charts: Chart[], players: string[], turningPoints: TurningPoint[]}} Analysis
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{game: Game, analysis: Analysis, steps: Step[]}} */
const { game, analysis, steps } = JSON.parse(byId("data").textContent ?? "");
let current = steps[0];

/** @param {number} seat */
const seatColour = (seat) => `color: var(--player-${game.players[seat].colour + 1})`;

/** @param {string} dot */
const place = (dot) => ({ x: dot.charCodeAt(0) - "a".charCodeAt(0), y: Number(dot.slice(1)) - 1 });

/**
 * @param {Element} parent Whose namespace, HTML or SVG, the new element shares.
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function add(parent, tag, attributes = {}, text = "") {
  const element = /** @type {HTMLElement} */ (document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.textContent = text;
  return parent.appendChild(element);
}

/** @param {Element} board @param {string} name @param {string} kind */
function addLine(board, name, kind, style = "") {
  const [from, to] = name.split("-").map(place);
  add(board, "line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: kind, style });
}

/** @param {Element} board @param {string} dot @param {string} kind @param {string} style */
function addBox(board, dot, kind, style, letter = "") {
  const { x, y } = place(dot);
  add(board, "rect", { x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.08, class: kind, style });
  add(board, "text", { x: x + 0.5, y: y + 0.5, style }, letter);
}

/** It gives the middle of a won box to the owner's letter. @param {Element} board @param {string} box @param {number} points @param {boolean} aside */
function addValue(board, box, points, aside) {
  const { x, y } = place(box);
  const transform = aside ? `translate(${x + 0.76} ${y + 0.24}) scale(0.62)` : `translate(${x + 0.5} ${y + 0.5})`;
  const coin = add(board, "g", { transform, class: `value ${["trap", "blank", "prize"][Math.sign(points) + 1]}` });
  add(coin, "rect", { x: -0.25, y: -0.25, width: 0.5, height: 0.5, rx: points < 0 ? 0.08 : 0.25 });
  add(coin, "text", {}, String(points).replace("-", "−"));
}

/** @param {Element} board @param {NonNullable<Step["drawings"]>[number]} drawing */
function addDrawing(board, { kind, pen, at, to }) {
  const style = `color: var(--pen-${pen + 1})`;
  if (kind === "highlight") addLine(board, at, kind, style);
  if (kind === "shade") addBox(board, at, kind, style);
  if (kind === "circle") add(board, "circle", { cx: place(at).x, cy: place(at).y, r: 0.25, class: kind, style });
  if (kind === "arrow") {
    const [tail, head] = [place(at), place(to)];
    const length = Math.hypot(head.x - tail.x, head.y - tail.y);
    const angle = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
    const neck = length - 0.35;
    const points = `0,-.05 ${neck},-.05 ${neck},-.17 ${length},0 ${neck},.17 ${neck},.05 0,.05`;
    add(board, "polygon", { points, transform: `translate(${tail.x} ${tail.y}) rotate(${angle})`, class: kind, style });
  }
}

/** A box shows its owner's initial, or the seat's number where initials would not tell players apart. */
function ownerLetters() {
  const initials = game.players.map(({ name }) => [...name.trim()][0]);
  return new Set(initials).size === initials.length ? initials : initials.map((_, seat) => String(seat + 1));
}

/** @param {Element} board @param {Step[]} way From the start to the step that is shown. */
function drawBoard(board, way) {
  const shown = way[way.length - 1];
  const letters = ownerLetters();
  const wins = [...game.players.map(({ boxes }, scorer) => ({ boxes, scorer })), ...way];
  board.replaceChildren();
  board.setAttribute("viewBox", `-0.8 -0.8 ${game.columns + 0.4} ${game.rows + 0.4}`);
  for (let x = 0; x < game.columns; x++) add(board, "text", { x, y: -0.45, class: "coordinate" }, (x + 10).toString(36));
  for (let y = 0; y < game.rows; y++) add(board, "text", { x: -0.45, y, class: "coordinate" }, String(y + 1));
  for (const line of game.lines) addLine(board, line, "guide");
  for (const line of shown.permitted ?? []) addLine(board, line, "permitted");
  for (const { boxes = [], scorer = 0 } of wins) for (const box of boxes) addBox(board, box, "won", seatColour(scorer), letters[scorer]);
  for (const [box, points] of Object.entries(game.values)) addValue(board, box, points, wins.some(({ boxes }) => boxes?.includes(box)));
  if (shown.line) addLine(board, shown.line, "latest");
  for (const line of game.starting) addLine(board, line, "starting");
  game.players.forEach(({ lines }, seat) => lines.forEach((line) => addLine(board, line, "drawn", seatColour(seat))));
  for (const { line, seat } of way) if (line) addLine(board, line, "drawn", seatColour(seat));
  for (const dot of new Set(game.lines.flatMap((line) => line.split("-")))) {
    add(board, "circle", { cx: place(dot).x, cy: place(dot).y, r: 0.08 });
  }
  shown.drawings?.forEach((drawing) => addDrawing(board, drawing));
}

/** @param {Step[]} way */
function drawSeats(way) {
  const cards = way.filter((step) => step.seats).pop()?.seats;
  const scores = way.filter((step) => step.scores).pop()?.scores ?? [];
  byId("seats").replaceChildren();
  game.players.forEach(({ name }, seat) => {
    const panel = add(byId("seats"), "div", { class: "seat", style: seatColour(seat) });
    const heading = add(panel, "h2");
    add(heading, "bdi", {}, name);
    add(heading, "span", { class: "score" }, String(scores[seat]));
    for (const [pile, kinds] of Object.entries(cards?.[seat] ?? {})) {
      const row = add(panel, "div", { class: `cards ${pile}` });
      for (const card of kinds.map((kind) => game.cards[kind])) add(row, "span", { title: card ? `${card.help}\n${card.text}`.trim() : "" }, card?.name);
    }
  });
}

/** Adds text in which each line's name lights that line, while it is pointed at. @param {HTMLElement} parent */
function addProse(parent, text = "") {
  for (const part of text.split(/\b([a-z]\d{1,2}-[a-z]\d{1,2})\b/i)) {
    const line = part.toLowerCase();
    if (!game.lines.includes(line)) {
      parent.append(part);
      continue;
    }
    const mention = add(parent, "span", { class: "mention" }, part);
    mention.addEventListener("mouseenter", () => addLine(byId("board"), line, "lit"));
    mention.addEventListener("mouseleave", () => document.querySelector("#board .lit")?.remove());
  }
}

/** Scrolls the list alone, and only when it must: a move that was just clicked stays under the pointer. */
function bringIntoSight() {
  const list = byId("moves");
  const top = current.button.offsetTop - list.scrollTop;
  if (top < 0 || top + current.button.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 3;
}

/** @param {Step} step */
function endOfLine(step) {
  while (step.children.length > 0) step = step.children[0];
  return step;
}

/** @type {Record<string, {key: string, target: () => Step}>} */
const controls = {
  first: { key: "Home", target: () => steps[0] },
  back: { key: "ArrowLeft", target: () => current.parent ?? current },
  forward: { key: "ArrowRight", target: () => current.children[0] ?? current },
  last: { key: "End", target: () => endOfLine(current) },
};

/** @param {Step} step */
function wayTo(step) {
  const way = [step];
  while (way[0].parent) way.unshift(way[0].parent);
  return way;
}

/** @param {Step} step */
function show(step) {
  const way = wayTo(step);
  document.querySelector("#moves .entered")?.classList.remove("entered");
  step.button.closest(".folded")?.classList.add("entered");
  current.button.removeAttribute("aria-current");
  current = step;
  step.button.setAttribute("aria-current", "step");
  byId("sentence").textContent = step.sentence;
  byId("status").textContent = step.status ?? "";
  byId("result").textContent = step.result ?? "";
  byId("comment").replaceChildren();
  addProse(byId("comment"), step.comment ?? step.analysis);
  byId("figures").textContent = step.figures ?? "";
  byId("story").scrollTop = 0;
  for (const [id, { target }] of Object.entries(controls)) byId(id).toggleAttribute("disabled", target() === step);
  drawBoard(byId("board"), way);
  drawSeats(way);
  bringIntoSight();
}

/** Recurses once for each level of variations. @param {Step} first @param {HTMLElement} list */
function listLine(first, list) {
  for (let step = first; step; step = step.children[0]) {
    const chosen = step;
    step.button = add(list, "button", step.parent ? { style: seatColour(step.seat) } : {}, step.caption);
    step.button.addEventListener("click", () => show(chosen));
    if (step.comment) addProse(add(list, "p", { class: "comment", dir: "auto" }), step.comment);
    if (step.analysis) addProse(add(list, "p", { class: "analysis", dir: "auto" }), step.analysis);
    if (step.analysis && step.figures) add(list, "p", { class: "figures", dir: "auto" }, step.figures);
    if (step.parent?.children[0] !== step) continue;
    for (const other of step.parent.children.slice(1)) listLine(other, add(list, "div", { class: other.folded ? "variation folded" : "variation" }));
  }
}

/** A click on it shows the nearest move. @param {Chart} chart @param {Step[]} main */
function addChart({ title, subtitle, across, up, share, even, points }, main) {
  const figure = add(byId("report"), "figure", { class: "chart" });
  add(add(figure, "figcaption", { dir: "auto" }), "b", {}, title).after(` · ${subtitle}`);
  const plot = addPicture(figure, { viewBox: "0 0 600 200", role: "img", "aria-label": title });
  const reach = 2 * Math.ceil(Math.max(1, ...points.map(({ y }) => Math.abs(y))) / 2);
  const [least, most] = share ? [0, 100] : [-reach, reach];
  const last = Math.max(main.length - 1, 1);
  const xAt = (/** @type {number} */ number) => 56 + (530 * number) / last;
  const yAt = (/** @type {number} */ y) => 10 + (155 * (most - y)) / (most - least);
  for (let i = 0; i <= 4; i++) {
    const y = least + (i * (most - least)) / 4;
    add(plot, "line", { x1: xAt(0), x2: xAt(last), y1: yAt(y), y2: yAt(y), class: "grid" });
    add(plot, "text", { x: 36, y: yAt(y) }, `${y}${share ? "%" : ""}`.replace("-", "−"));
  }
  add(plot, "line", { x1: xAt(0), x2: xAt(last), y1: yAt(even), y2: yAt(even), class: "even" });
  for (let number = 0; number <= last; number += 10 * Math.ceil(last / 120)) add(plot, "text", { x: xAt(number), y: 177 }, String(number));
  add(plot, "text", { x: xAt(last / 2), y: 192 }, across);
  add(plot, "text", { transform: "translate(8 88) rotate(-90)" }, up);
  points.slice(1).forEach((to, i) => {
    const from = points[i];
    const ends = { x1: xAt(from.number), y1: yAt(from.y), x2: xAt(to.number), y2: yAt(to.y) };
    add(plot, "line", { ...ends, class: from.estimate || to.estimate ? "curve estimate" : "curve", style: seatColour(0) });
  });
  for (const { number, y, badge } of points.filter((point) => point.badge)) {
    const side = yAt(y) < 88 ? 15 : -15;
    const mark = add(plot, "g", { class: "badge", transform: `translate(${xAt(number)} ${yAt(y) + side})`, style: seatColour(main[number].seat) });
    add(mark, "line", { y2: -side });
    add(mark, "circle", { r: 8 });
    add(mark, "text", {}, badge);
  }
  plot.addEventListener("click", (event) => {
    const { left, width } = plot.getBoundingClientRect();
    const number = Math.round(((((event.clientX - left) * 600) / width - xAt(0)) * last) / (xAt(last) - xAt(0)));
    show(main[Math.max(0, Math.min(main.length - 1, number))]);
    byId("board").scrollIntoView({ block: "nearest" });
  });
}

/** @param {Element} parent @param {Record<string, string>} attributes */
function addPicture(parent, attributes) {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  for (const [name, value] of Object.entries(attributes)) picture.setAttribute(name, value);
  return parent.appendChild(picture);
}

/** @param {Element} parent @param {Step} step @param {[string | undefined, string][]} plates Lines, and what to write on them. */
function addDiagram(parent, step, plates, caption = "") {
  const figure = add(parent, "figure");
  const board = addPicture(figure, { class: "board", role: "img", "aria-label": caption });
  drawBoard(board, wayTo(step));
  for (const [line, text] of plates) {
    if (!line) continue;
    const [from, to] = line.split("-").map(place);
    if (!/\d/.test(text)) addLine(board, line, "highlight", `color: var(--pen-${text === "?" ? 2 : 1})`);
    if (text === "") continue;
    const plate = add(board, "g", { class: "plate", transform: `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})` });
    add(plate, "circle", { r: 0.19 });
    add(plate, "text", {}, text);
  }
  add(figure, "figcaption", {}, caption);
}

/** @param {TurningPoint} point @param {Step[]} main */
function addTurningPoint({ number, heading, seats, caption, better, betterCaption, line }, main) {
  const [before, step] = [main[number - 1], main[number]];
  const other = better === undefined ? undefined : before.children[better];
  const section = add(byId("report"), "section", { class: "turning-point" });
  add(section, "h3", { dir: "auto", style: seatColour(step.seat) }, heading);
  addDiagram(section, before, [[step.line, other ? "?" : ""], [other?.line, "!"]], caption);
  if (other && other.children.length > 0) {
    const drawn = wayTo(endOfLine(other)).slice(number).filter((next) => next.line);
    addDiagram(section, endOfLine(other), drawn.map((next, i) => [next.line, String(i + 1)]), betterCaption);
  }
  const words = add(section, "div");
  for (const [kind, text] of [["comment", step.comment], ["comment", step.analysis], ["figures", step.figures], ["aside", seats], ["aside", line]]) {
    if (text) add(words, "p", { class: kind ?? "", dir: "auto" }, text);
  }
}

function addReport() {
  const main = wayTo(endOfLine(steps[0]));
  add(byId("report"), "h2", {}, analysis.title);
  for (const chart of analysis.charts) addChart(chart, main);
  for (const text of analysis.players) add(byId("report"), "p", { dir: "auto" }, text);
  add(byId("report"), "p", { class: "aside" }, analysis.key);
  for (const point of analysis.turningPoints) addTurningPoint(point, main);
}

/** @type {Step[]} */
const latestByNumber = [];
for (const step of steps) {
  step.children = [];
  step.parent = latestByNumber[step.number - 1];
  step.parent?.children.push(step);
  latestByNumber[step.number] = step;
}
listLine(steps[0], byId("moves"));
for (const [id, { key, target }] of Object.entries(controls)) {
  byId(id).addEventListener("click", () => show(target()));
  document.addEventListener("keydown", (event) => {
    if (event.key !== key || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    show(target());
  });
}
if (analysis.charts.length > 0) addReport();
show(steps[0]);
