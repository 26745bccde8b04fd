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
 */

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{game: Game, steps: Step[]}} */
const { game, steps } = JSON.parse(byId("data").textContent ?? "");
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

/** @param {string} name @param {string} kind */
function addLine(name, kind, style = "") {
  const [from, to] = name.split("-").map(place);
  add(byId("board"), "line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: kind, style });
}

/** @param {string} dot @param {string} kind @param {string} style */
function addBox(dot, kind, style, letter = "") {
  const { x, y } = place(dot);
  add(byId("board"), "rect", { x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.08, class: kind, style });
  add(byId("board"), "text", { x: x + 0.5, y: y + 0.5, style }, letter);
}

/** It gives the middle of a won box to the owner's letter. @param {string} box @param {number} points @param {boolean} aside */
function addValue(box, points, aside) {
  const { x, y } = place(box);
  const transform = aside ? `translate(${x + 0.76} ${y + 0.24}) scale(0.62)` : `translate(${x + 0.5} ${y + 0.5})`;
  const coin = add(byId("board"), "g", { transform, class: `value ${["trap", "blank", "prize"][Math.sign(points) + 1]}` });
  add(coin, "rect", { x: -0.25, y: -0.25, width: 0.5, height: 0.5, rx: points < 0 ? 0.08 : 0.25 });
  add(coin, "text", {}, String(points).replace("-", "−"));
}

/** @param {NonNullable<Step["drawings"]>[number]} drawing */
function addDrawing({ kind, pen, at, to }) {
  const style = `color: var(--pen-${pen + 1})`;
  if (kind === "highlight") addLine(at, kind, style);
  if (kind === "shade") addBox(at, kind, style);
  if (kind === "circle") add(byId("board"), "circle", { cx: place(at).x, cy: place(at).y, r: 0.25, class: kind, style });
  if (kind === "arrow") {
    const [tail, head] = [place(at), place(to)];
    const length = Math.hypot(head.x - tail.x, head.y - tail.y);
    const angle = (Math.atan2(head.y - tail.y, head.x - tail.x) * 180) / Math.PI;
    const neck = length - 0.35;
    const points = `0,-.05 ${neck},-.05 ${neck},-.17 ${length},0 ${neck},.17 ${neck},.05 0,.05`;
    add(byId("board"), "polygon", { points, transform: `translate(${tail.x} ${tail.y}) rotate(${angle})`, class: kind, style });
  }
}

/** A box shows its owner's initial, or the seat's number where initials would not tell players apart. */
function ownerLetters() {
  const initials = game.players.map(({ name }) => [...name.trim()][0]);
  return new Set(initials).size === initials.length ? initials : initials.map((_, seat) => String(seat + 1));
}

/** @param {Step[]} way From the start to the current step. */
function drawBoard(way) {
  const board = byId("board");
  const letters = ownerLetters();
  const wins = [...game.players.map(({ boxes }, scorer) => ({ boxes, scorer })), ...way];
  board.replaceChildren();
  board.setAttribute("viewBox", `-0.8 -0.8 ${game.columns + 0.4} ${game.rows + 0.4}`);
  for (let x = 0; x < game.columns; x++) add(board, "text", { x, y: -0.45, class: "coordinate" }, (x + 10).toString(36));
  for (let y = 0; y < game.rows; y++) add(board, "text", { x: -0.45, y, class: "coordinate" }, String(y + 1));
  for (const line of game.lines) addLine(line, "guide");
  for (const line of current.permitted ?? []) addLine(line, "permitted");
  for (const { boxes = [], scorer = 0 } of wins) for (const box of boxes) addBox(box, "won", seatColour(scorer), letters[scorer]);
  for (const [box, points] of Object.entries(game.values)) addValue(box, points, wins.some(({ boxes }) => boxes?.includes(box)));
  if (current.line) addLine(current.line, "latest");
  for (const line of game.starting) addLine(line, "starting");
  game.players.forEach(({ lines }, seat) => lines.forEach((line) => addLine(line, "drawn", seatColour(seat))));
  for (const { line, seat } of way) if (line) addLine(line, "drawn", seatColour(seat));
  for (const dot of new Set(game.lines.flatMap((line) => line.split("-")))) {
    add(board, "circle", { cx: place(dot).x, cy: place(dot).y, r: 0.08 });
  }
  current.drawings?.forEach(addDrawing);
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
    mention.addEventListener("mouseenter", () => addLine(line, "lit"));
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
function show(step) {
  const way = [step];
  while (way[0].parent) way.unshift(way[0].parent);
  current.button.removeAttribute("aria-current");
  current = step;
  step.button.setAttribute("aria-current", "step");
  byId("sentence").textContent = step.sentence;
  byId("status").textContent = step.status ?? "";
  byId("result").textContent = step.result ?? "";
  byId("comment").replaceChildren();
  addProse(byId("comment"), step.comment ?? step.analysis);
  byId("story").scrollTop = 0;
  for (const [id, { target }] of Object.entries(controls)) byId(id).toggleAttribute("disabled", target() === step);
  drawBoard(way);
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
    if (step.parent?.children[0] !== step) continue;
    for (const other of step.parent.children.slice(1)) listLine(other, add(list, "div", { class: "variation" }));
  }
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
show(steps[0]);
