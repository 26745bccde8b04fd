// The list of moves: a row for each turn, which opens to show every move.
/* global byId, add, addDiagram, addProse, seatColour, seatEmblem */
/* exported listRows, toggleRow, markInList, lastStep */
"use strict";

/** Beyond these, the board itself must do. */
const MOST_DIAGRAMS = 300;

/** @param {Row} row */
const lastStep = (row) => row.steps[row.steps.length - 1];

/** Only the current one is a stop for Tab. @param {Element} parent @param {number} step Its index. @param {string} text */
const addStepButton = (parent, step, text) => add(parent, "button", { "data-step": step, tabindex: -1 }, text);

/** @param {Element} list @param {Game} game @param {Step} step @param {string} label Says which move of the row is meant. */
function addNotes(list, game, step, label) {
  for (const [kind, text] of [["comment", step.comment], ["analysis", step.analysis]]) {
    if (!text) continue;
    const note = add(list, "p", { class: kind ?? "", dir: "auto" });
    if (label) add(note, "b", {}, label).after(" ");
    label = "";
    addProse(note, game, text);
  }
  if (step.analysis && step.figures) add(list, "p", { class: "figures", dir: "auto" }, step.figures);
}

/** @param {Element} list @param {Game} game @param {Row} row */
function addRow(list, game, row) {
  row.element = add(list, "div", { class: "turn" });
  const head = addStepButton(row.element, lastStep(row).index, "");
  head.className = "who";
  add(head, "span", { class: "number" }, `${row.steps[0].number}.`);
  add(head, "bdi", { style: seatColour(game, row.seat), "data-emblem": seatEmblem(game, row.seat) }, game.players[row.seat].name);
  const pieces = add(row.element, "span", { class: "pieces" });
  for (const piece of row.pieces) piece.button = addStepButton(pieces, piece.last, piece.label);
  if (row.moves === 1) return;
  const label = byId("moves").dataset.open ?? "";
  add(row.element, "button", { class: "opener", tabindex: -1, "aria-expanded": "false", "aria-label": label, title: label, "data-opens": row.first });
}

/** @param {Row} row */
function toggleRow(row) {
  if (row.moves === 1) return;
  row.opened?.remove();
  row.opened = row.opened ? undefined : add(row.element, "div", { class: "opened" });
  for (const step of row.steps) if (row.opened) addStepButton(row.opened, step.index, step.caption);
  row.element.querySelector(".opener")?.setAttribute("aria-expanded", String(Boolean(row.opened)));
}

/** @param {Chapter} chapter @param {Overlays} overlays */
function listRows({ game, rows, start, steps, puzzle }, overlays) {
  let diagrams = 0;

  /** @param {HTMLElement} list @param {Row} row */
  function addBelowRow(list, row) {
    for (const step of row.steps) {
      if (step.diagram && diagrams++ < MOST_DIAGRAMS) addDiagram(list, game, step, overlays, step.caption);
      addNotes(list, game, step, row.pieces.length > 1 ? step.caption : "");
    }
    for (const line of row.variations) listLine(add(list, "div", { class: line.folded ? "variation folded" : "variation" }), line);
  }

  /** Recurses once for each level of variations. @param {HTMLElement} list @param {Line} line */
  function listLine(list, line) {
    line.element = list;
    addRow(list, game, line.rows[0]);
    line.listRest = () => {
      line.listRest = undefined;
      line.rows.forEach((row, i) => {
        if (i > 0) addRow(list, game, row);
        addBelowRow(list, row);
      });
    };
    if (!line.folded) line.listRest();
  }

  const list = byId("moves");
  addStepButton(list, start.index, steps[0].caption).id = "start";
  if (start.diagram && !puzzle) addDiagram(list, game, start, overlays, start.caption);
  if (!puzzle) addNotes(list, game, start, "");
  if (rows.length > 0) listLine(list, rows[0].line);
  else if (puzzle) add(list, "p", {}, list.dataset.none);
}

/** Unfolds it, and the lines that it lies in. @param {Line | undefined} line */
function enter(line) {
  if (!line) return;
  enter(line.parent);
  line.listRest?.();
  if (line.folded) line.element?.classList.add("entered");
}

/** A pass or a refill that has no place of its own counts with the piece before it. @param {Step} step */
function buttonOf({ row, index }) {
  if (row?.opened) return /** @type {HTMLElement} */ (row.opened.children[index - row.first]);
  return row?.pieces.filter(({ first }) => first <= index).pop()?.button ?? byId("start");
}

/** Scrolls the list alone, and only when it must: a move that was just clicked stays under the pointer. @param {Step} step */
function markInList(step) {
  const list = byId("moves");
  const focused = list.contains(document.activeElement);
  for (const old of list.querySelectorAll("[aria-current], .current, .entered")) {
    old.classList.remove("current", "entered");
    if (old.hasAttribute("aria-current")) old.setAttribute("tabindex", "-1");
    old.removeAttribute("aria-current");
  }
  enter(step.row?.line);
  step.row?.element.classList.add("current");
  const button = buttonOf(step);
  button.setAttribute("aria-current", "step");
  button.tabIndex = 0;
  if (focused) button.focus({ preventScroll: true });
  const top = button.offsetTop - list.scrollTop;
  if (top < 0 || top + button.offsetHeight > list.clientHeight) list.scrollTop += top - list.clientHeight / 3;
}
