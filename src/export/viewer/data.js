// What the page is given, and what its parts share. Whatever a person wrote reaches it as text, never as markup.
/* exported byId, add, addPicture, seatColour, seatEmblem, endOfLine, wayTo, readChapter */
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
 * @property {string} [status] The cards in force, and what house rules are doing.
 * @property {string} [parity] The count of chains, and whom it favours.
 * @property {string} [result]
 * @property {string} [comment]
 * @property {string} [analysis]
 * @property {string} [figures] With whose eyes they are from.
 * @property {number} [mover] Unless the game is over.
 * @property {boolean} [diagram] The author asks for one.
 * @property {[string, number, number, string][]} [chains] Changed boxes: their open sides, a length to show, and the kind of chain.
 * @property {{kind: string, pen: number, at: string, to: string}[]} [drawings]
 * @property {Step} [parent] This and the rest are filled in here.
 * @property {Step[]} children
 * @property {number} index
 * @property {Row} [row] The start has none, nor has what leads to a puzzle.
 *
 * @typedef {{first: number, last: number, label: string, sentence?: string, button: HTMLElement}} Piece Of steps, by index.
 *
 * @typedef {object} Row A turn. After it come the variations of its moves.
 * @property {number} first The index of a step, which the others follow.
 * @property {number} moves
 * @property {number} seat
 * @property {number} depth
 * @property {Piece[]} pieces
 * @property {"variation" | "suggestion"} [starts]
 * @property {Step[]} steps This and the rest are filled in here.
 * @property {Line} line
 * @property {Line[]} variations
 * @property {HTMLElement} element
 * @property {HTMLElement} [opened] The list of its moves, while that is shown.
 *
 * @typedef {object} Line The main one, or a variation.
 * @property {Row[]} rows
 * @property {Line} [parent]
 * @property {boolean} [folded] Only its first row is shown, until it is entered.
 * @property {() => void} [listRest] For as long as that is all that the page has of it.
 * @property {HTMLElement} [element]
 *
 * @typedef {object} Game
 * @property {string} occasion
 * @property {number} columns
 * @property {number} rows
 * @property {string[]} lines
 * @property {string[]} starting Nobody's lines.
 * @property {Record<string, number>} values Of the boxes that are not worth one point.
 * @property {{name: string, colour: number, colourName: string, emblem: number, lines: string[], boxes: string[]}[]} players With what they start with.
 * @property {{name: string, help: string, text: string}[]} cards
 *
 * @typedef {{number: number, y: number, estimate: boolean, badge?: string, weight?: number}} Point Of a move on the main line.
 *   Where badges crowd, the heaviest are shown.
 * @typedef {{title: string, subtitle: string, across: string, up: string, share: boolean, even: number, points: Point[]}} Chart
 *
 * @typedef {object} TurningPoint
 * @property {number} number
 * @property {string} heading
 * @property {string[]} seats
 * @property {string} caption
 * @property {number} [better] The better move's place among the alternatives.
 * @property {string} [betterCaption]
 * @property {string} [line]
 *
 * @typedef {{title: string, key: string, charts: Chart[], players: string[], turningPoints: TurningPoint[]}} Analysis
 *
 * @typedef {object} Chapter
 * @property {Game} game
 * @property {Analysis} analysis
 * @property {Step[]} steps
 * @property {Row[]} rows
 * @property {{step: number, mover?: string, goal: string}} [puzzle]
 * @property {Step} start This and the main line are filled in here.
 * @property {Step[]} main
 */

/** A browser is slow with many more. */
const MOST_ROWS_UNFOLDED = 3000;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {Game} game @param {number} seat */
const seatColour = (game, seat) => `color: var(--player-${game.players[seat].colour + 1})`;

/** Players differ in shape too. @param {Game} game @param {number} seat */
const seatEmblem = (game, seat) => "●◆▲★■✦"[game.players[seat].emblem];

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

/** @param {Element} parent @param {Record<string, string>} attributes */
function addPicture(parent, attributes) {
  const picture = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  for (const [name, value] of Object.entries(attributes)) picture.setAttribute(name, value);
  return parent.appendChild(picture);
}

/** @param {Step} step */
function endOfLine(step) {
  while (step.children.length > 0) step = step.children[0];
  return step;
}

/** @param {Step} step */
function wayTo(step) {
  const way = [];
  for (let at = /** @type {Step | undefined} */ (step); at; at = at.parent) way.push(at);
  return way.reverse();
}

/** @param {Element} source */
function readChapter(source) {
  const chapter = /** @type {Chapter} */ (JSON.parse(source.textContent ?? ""));
  /** @type {Step[]} */
  const latestByNumber = [];
  chapter.steps.forEach((step, index) => {
    Object.assign(step, { index, children: [], parent: latestByNumber[step.number - 1] });
    step.parent?.children.push(step);
    latestByNumber[step.number] = step;
  });
  /** @type {Line[]} */
  const lines = [{ rows: [] }];
  for (const row of chapter.rows) {
    if (row.starts) {
      const parent = lines[row.depth - 1];
      lines[row.depth] = { rows: [], parent, folded: row.starts === "suggestion" || chapter.rows.length > MOST_ROWS_UNFOLDED };
      parent.rows[parent.rows.length - 1].variations.push(lines[row.depth]);
    }
    Object.assign(row, { line: lines[row.depth], variations: [] });
    row.line.rows.push(row);
    row.steps = chapter.steps.slice(row.first, row.first + row.moves);
    for (const step of row.steps) step.row = row;
  }
  chapter.start = chapter.steps[chapter.puzzle?.step ?? 0];
  chapter.main = wayTo(endOfLine(chapter.start));
  return chapter;
}
