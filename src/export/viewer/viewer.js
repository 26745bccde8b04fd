// Steps through the chapters, and keeps the address at what is shown: #chapter=2&move=17, or &step=N in a variation.
/* global byId, add, addProse, seatColour, seatEmblem, endOfLine, wayTo, readChapter */
/* global drawBoard, drawReport, drawCharts, moveCursors, listRows, toggleRow, markInList, lastStep */
"use strict";

const sources = document.querySelectorAll("script.chapter");
const chooser = /** @type {HTMLSelectElement} */ (byId("chooser"));

/** @type {Chapter} */
let chapter;
/** @type {Step} */
let current;
/** A puzzle's answer is nowhere on the page until it is asked for. */
let concealed = false;
let addressTimer = 0;

/** @param {string} id */
const isOn = (id) => /** @type {HTMLInputElement} */ (byId(id)).checked;
const overlaysOnShow = () => ({ numbers: isOn("numbers"), chains: isOn("chains") });

function drawSeats() {
  const { game } = chapter;
  const way = wayTo(current);
  const cards = way.filter((step) => step.seats).pop()?.seats;
  const scores = way.filter((step) => step.scores).pop()?.scores ?? [];
  byId("seats").replaceChildren();
  game.players.forEach(({ name, colourName }, seat) => {
    const panel = add(byId("seats"), "div", { class: seat === current.mover ? "seat moving" : "seat", style: seatColour(game, seat) });
    const heading = add(panel, "h2");
    add(heading, "bdi", { "data-emblem": seatEmblem(game, seat) }, name);
    add(heading, "small", {}, name === colourName ? "" : colourName);
    add(heading, "span", { class: "score" }, String(scores[seat]));
    for (const [pile, kinds] of Object.entries(cards?.[seat] ?? {})) {
      const row = add(panel, "div", { class: `cards ${pile}` });
      for (const card of kinds.map((kind) => game.cards[kind])) add(row, "span", { title: card ? `${card.help}\n${card.text}`.trim() : "" }, card?.name);
    }
  });
}

/** What has led here: at the end of a closed turn all of it, at the end of a run that run, and otherwise one move. */
function latestMoves() {
  const { row, index } = current;
  const pieces = !row || row.opened ? [] : row.pieces.filter(({ last }) => current === lastStep(row) || last === index);
  if (pieces.length === 0) return { steps: [current], sentence: current.sentence };
  const sentence = pieces.map((piece) => piece.sentence ?? chapter.steps[piece.last].sentence).join(" ");
  return { steps: chapter.steps.slice(pieces[0].first, index + 1), sentence };
}

/** @param {Step[]} steps @param {string} sentence */
function tellStory(steps, sentence) {
  const posed = chapter.puzzle && current === chapter.start;
  const noted = posed ? [] : steps.filter((step) => step.comment || step.analysis);
  byId("sentence").textContent = posed ? "" : sentence;
  byId("status").textContent = [current.status, isOn("chains") && current.parity].filter(Boolean).join("\n");
  byId("result").textContent = current.result ?? "";
  byId("comment").replaceChildren();
  for (const step of noted) {
    if (noted.length > 1) add(byId("comment"), "b", {}, step.caption);
    if (step.comment) addProse(add(byId("comment"), "p", { dir: "auto" }), chapter.game, step.comment);
    if (step.analysis) addProse(add(byId("comment"), "p", { dir: "auto", class: "analysis" }), chapter.game, step.analysis);
  }
  byId("figures").textContent = (noted.filter((step) => step.figures).pop() ?? steps.filter((step) => step.line).pop() ?? current).figures ?? "";
  byId("story").scrollTop = 0;
}

/** @param {boolean} byMove */
function stepBack(byMove) {
  const { row } = current;
  return (row && (byMove || row.opened ? current : row.steps[0]).parent) ?? current;
}

/** @param {boolean} byMove */
function stepForward(byMove) {
  const next = current.children[0] ?? current;
  return byMove || !next.row || next.row.opened ? next : lastStep(next.row);
}

/** Up or down the list, through its variations too; of a folded one, only the first row. @param {number} by */
function neighbour(by) {
  const rows = chapter.rows.filter((row) => row === current.row || (row.element && (!row.line.folded || row.starts)));
  const place = (current.row ? rows.indexOf(current.row) : -1) + by;
  return place < 0 ? chapter.start : place < rows.length ? lastStep(rows[place]) : current;
}

/** @type {Record<string, {key: string, target: (byMove: boolean) => Step}>} */
const controls = {
  first: { key: "Home", target: () => chapter.start },
  back: { key: "ArrowLeft", target: stepBack },
  forward: { key: "ArrowRight", target: stepForward },
  last: { key: "End", target: () => endOfLine(current) },
};

function writeAddress() {
  const place = new URLSearchParams(sources.length > 1 ? { chapter: String(chooser.selectedIndex + 1) } : {});
  if (chapter.main[current.number] !== current) place.set("step", String(current.index));
  else if (current !== chapter.start) place.set("move", String(current.number));
  if (location.hash.slice(1) !== String(place)) history.replaceState(null, "", `#${place}`);
}

/** @param {Step} step */
function show(step) {
  current = step;
  const { steps, sentence } = latestMoves();
  tellStory(steps, sentence);
  for (const [id, { target }] of Object.entries(controls)) byId(id).setAttribute("aria-disabled", String(target(false) === step));
  drawBoard(byId("board"), chapter.game, step, { ...overlaysOnShow(), latest: steps });
  drawSeats();
  moveCursors(chapter, step);
  if (!concealed) markInList(step);
  // Browsers limit how often the address may change.
  clearTimeout(addressTimer);
  addressTimer = setTimeout(writeAddress, 200);
}

/** @param {boolean} hide */
function listMoves(hide) {
  concealed = hide;
  document.body.classList.toggle("concealed", hide);
  byId("moves").replaceChildren();
  if (!hide) listRows(chapter, overlaysOnShow());
}

/** @param {number} index */
function openChapter(index) {
  chapter = readChapter(sources[index]);
  chooser.selectedIndex = index;
  byId("earlier").setAttribute("aria-disabled", String(index === 0));
  byId("later").setAttribute("aria-disabled", String(index === sources.length - 1));
  document.body.classList.toggle("later", index > 0);
  byId("occasion").textContent = chapter.game.occasion;
  byId("task").hidden = !chapter.puzzle;
  byId("goal").textContent = [chapter.puzzle?.mover, chapter.puzzle?.goal].join(" ").trim();
  byId("prompt").replaceChildren();
  addProse(byId("prompt"), chapter.game, chapter.puzzle && chapter.start.comment);
  listMoves(Boolean(chapter.puzzle));
  drawReport(chapter, overlaysOnShow(), show);
  drawCharts(chapter);
}

/** What the address does not name, or names wrongly, is the first chapter or the start. */
function followAddress() {
  const place = new URLSearchParams(location.hash.slice(1));
  const asked = Number(place.get("chapter")) - 1;
  openChapter(sources[asked] ? asked : 0);
  const step = place.has("step") ? chapter.steps[Number(place.get("step"))] : chapter.main[Number(place.get("move"))];
  if (concealed && step?.row) listMoves(false);
  show(step?.row ? step : chapter.start);
}

/** By the address, so that the browser's Back returns. @param {number} index */
function goToChapter(index) {
  if (!sources[index]) return;
  clearTimeout(addressTimer);
  location.hash = `chapter=${index + 1}`;
}

/** @param {KeyboardEvent} event */
function takeKey({ key, shiftKey }) {
  const control = Object.values(controls).find((each) => each.key === key);
  const inList = byId("moves").contains(document.activeElement);
  if (sources.length > 1 && (key === "[" || key === "]")) goToChapter(chooser.selectedIndex + (key === "[" ? -1 : 1));
  else if (concealed) return false;
  else if (control) show(control.target(shiftKey));
  else if (inList && (key === "ArrowUp" || key === "ArrowDown")) show(neighbour(key === "ArrowUp" ? -1 : 1));
  else if (key.toLowerCase() === "o" && current.row) {
    toggleRow(current.row);
    show(current);
    if (inList) /** @type {HTMLElement} */ (byId("moves").querySelector("[aria-current]")).focus({ preventScroll: true });
  } else return false;
  return true;
}

document.addEventListener("keydown", (event) => {
  if (!event.altKey && !event.ctrlKey && !event.metaKey && event.target !== chooser && takeKey(event)) event.preventDefault();
});
for (const [id, { target }] of Object.entries(controls)) byId(id).addEventListener("click", ({ shiftKey }) => show(target(shiftKey)));
for (const id of ["numbers", "chains"]) byId(id).addEventListener("change", () => show(current));
byId("moves").addEventListener("click", ({ target }) => {
  const { step, opens } = /** @type {Element} */ (target).closest("button")?.dataset ?? {};
  if (opens) toggleRow(/** @type {Row} */ (chapter.steps[Number(opens)].row));
  if (step || opens) show(step ? chapter.steps[Number(step)] : current);
});
byId("reveal").addEventListener("click", () => {
  listMoves(false);
  show(stepForward(false));
  byId("forward").focus({ preventScroll: true });
});
chooser.addEventListener("change", () => goToChapter(chooser.selectedIndex));
byId("earlier").addEventListener("click", () => goToChapter(chooser.selectedIndex - 1));
byId("later").addEventListener("click", () => goToChapter(chooser.selectedIndex + 1));
addEventListener("hashchange", followAddress);
addEventListener("resize", () => {
  drawCharts(chapter);
  moveCursors(chapter, current);
});
followAddress();
