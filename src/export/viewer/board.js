// Boards: the one that follows the moves, and diagrams.
/* global byId, add, addPicture, seatColour, seatEmblem, wayTo */
/* exported addDiagram, addProse */
"use strict";

/** From a box's middle to its sides, in the order of a chain's links. */
const SIDES = ["v-.5", "v.5", "h-.5", "h.5"];

/** @param {string} dot */
const place = (dot) => ({ x: dot.charCodeAt(0) - "a".charCodeAt(0), y: Number(dot.slice(1)) - 1 });

/** @param {Element} board @param {string} name @param {string} kind */
function addLine(board, name, kind, style = "") {
  const [from, to] = name.split("-").map(place);
  add(board, "line", { x1: from.x, y1: from.y, x2: to.x, y2: to.y, class: kind, style });
}

/** @param {Element} board @param {string} dot @param {string} kind @param {string} style */
function addBox(board, dot, kind, style, emblem = "") {
  const { x, y } = place(dot);
  add(board, "rect", { x: x + 0.06, y: y + 0.06, width: 0.88, height: 0.88, rx: 0.08, class: kind, style });
  add(board, "text", { x: x + 0.5, y: y + 0.5, style }, emblem);
}

/** It gives the middle of a won box to the owner's emblem. @param {Element} board @param {string} box @param {number} points @param {boolean} aside */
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

/** @param {Element} board @param {string} line @param {string} text */
function addPlate(board, line, text) {
  const [from, to] = line.split("-").map(place);
  const transform = `translate(${(from.x + to.x) / 2} ${(from.y + to.y) / 2})`;
  const plate = add(board, "g", { class: text.length > 2 ? "plate long" : "plate", transform });
  add(plate, "circle", { r: 0.19 });
  add(plate, "text", {}, text);
}

/** A band through each chain, which leaves a box by its open sides. @param {Element} board @param {Step[]} way */
function addChains(board, way) {
  const boxes = new Map(way.flatMap((step) => step.chains ?? []).map((change) => [change[0], change]));
  const bands = add(board, "g", { class: "bands" });
  for (const [box, links, length, kind] of boxes.values()) {
    const [x, y] = [place(box).x + 0.5, place(box).y + 0.5];
    const arms = SIDES.filter((_, side) => (links >> side) & 1).map((arm) => `M${x} ${y}${arm}`);
    if (links) add(bands, "path", { d: arms.join(""), class: kind });
    if (length) add(board, "text", { x, y, class: `length ${kind}` }, String(length));
  }
}

/**
 * @typedef {{numbers?: boolean, chains?: boolean, latest?: Step[]}} Overlays The latest steps have their lines and drawings shown.
 * @param {Element} board @param {Game} game @param {Step} shown @param {Overlays} overlays
 */
function drawBoard(board, game, shown, { numbers, chains, latest = [shown] }) {
  const way = wayTo(shown);
  const wins = [...game.players.map(({ boxes }, scorer) => ({ boxes, scorer })), ...way];
  board.replaceChildren();
  board.setAttribute("viewBox", `-0.8 -0.8 ${game.columns + 0.4} ${game.rows + 0.4}`);
  for (let x = 0; x < game.columns; x++) add(board, "text", { x, y: -0.45, class: "coordinate" }, (x + 10).toString(36));
  for (let y = 0; y < game.rows; y++) add(board, "text", { x: -0.45, y, class: "coordinate" }, String(y + 1));
  for (const line of game.lines) addLine(board, line, "guide");
  for (const line of shown.permitted ?? []) addLine(board, line, "permitted");
  for (const { boxes = [], scorer = 0 } of wins) for (const box of boxes) addBox(board, box, "won", seatColour(game, scorer), seatEmblem(game, scorer));
  for (const [box, points] of Object.entries(game.values)) addValue(board, box, points, wins.some(({ boxes }) => boxes?.includes(box)));
  if (chains) addChains(board, way);
  for (const { line } of latest) if (line) addLine(board, line, "latest");
  for (const line of game.starting) addLine(board, line, "starting");
  game.players.forEach(({ lines }, seat) => lines.forEach((line) => addLine(board, line, "drawn", seatColour(game, seat))));
  for (const { line, seat } of way) if (line) addLine(board, line, "drawn", seatColour(game, seat));
  for (const dot of new Set(game.lines.flatMap((line) => line.split("-")))) {
    add(board, "circle", { cx: place(dot).x, cy: place(dot).y, r: 0.08 });
  }
  for (const { drawings = [] } of latest) drawings.forEach((drawing) => addDrawing(board, drawing));
  for (const { line, number } of numbers ? way : []) if (line) addPlate(board, line, String(number));
}

/**
 * @param {Element} parent @param {Game} game @param {Step} step @param {Overlays} overlays @param {string} caption
 * @param {[string | undefined, string][]} plates Lines, and what to write on them.
 */
function addDiagram(parent, game, step, overlays, caption, plates = []) {
  const figure = add(parent, "figure", { class: "diagram" });
  const board = addPicture(figure, { class: "board", role: "img", "aria-label": caption });
  drawBoard(board, game, step, overlays);
  for (const [line, text] of plates) {
    if (line && !/\d/.test(text)) addLine(board, line, "highlight", `color: var(--pen-${text === "?" ? 2 : 1})`);
    if (line && text) addPlate(board, line, text);
  }
  add(figure, "figcaption", {}, caption);
}

/** Adds text in which each line's name lights that line, while it is pointed at. @param {HTMLElement} parent @param {Game} game */
function addProse(parent, game, text = "") {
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
