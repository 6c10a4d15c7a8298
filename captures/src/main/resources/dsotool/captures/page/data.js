/* exported byId, make, colour, loadRows, loadReport, loadDetail, sharpen */
"use strict";

// Reads what PageWriter.java writes. Text from a capture reaches the page only through make().

/**
 * @typedef {[kind: string, actor: number, x: number | null, z: number | null, label: string]} Mark
 * @typedef {[name: string, offset: number, width: number, value: string, secret: boolean, children: Field[]]} Field
 * @typedef {{connection: number, frame: number, message: number, fromServer: boolean, text: string}} Finding
 *
 * @typedef {object} Table
 * @property {string} key
 * @property {string} title
 * @property {string[]} headings
 * @property {(string | number | null)[][]} rows
 * @property {number[]} messages the number of the message behind each row
 *
 * @typedef {object} CaptureReport
 * @property {string} title
 * @property {number} payloads
 * @property {number} connections
 * @property {number} messages
 * @property {string[]} commands the names that the game has, in this capture or not
 * @property {{meshes: Record<string, number[]>, mapOfConnection: Record<string, string>}} grounds
 *   x and z of each corner of the triangles of each map whose mesh is known
 * @property {boolean} emulated
 * @property {string} verdict
 * @property {string[]} reasons
 * @property {number} findingCount more than are listed, if there were very many
 * @property {Finding[]} findings
 * @property {Table[]} tables
 *
 * @typedef {object} Row One command, or a message that holds none.
 * @property {number} number its place among all rows
 * @property {number} frame
 * @property {number} millis negative if the capture has no times
 * @property {number} connection
 * @property {boolean} fromServer
 * @property {number} index negative if it is not ordered
 * @property {string} name
 * @property {number} bits
 * @property {string} summary
 * @property {boolean} complete
 * @property {boolean} isGame
 * @property {number} block which block of details holds its message
 * @property {number} message its message's place in that block
 * @property {number} part its place in that message
 * @property {Mark | null} mark
 * @property {string} searchText every field, as SearchText.java writes them
 */

/** @param {string} id */
function byId(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} className
 * @param {...(Node | string)} children a string always becomes text, never markup
 */
function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

/** @param {string} name of a colour in the style sheet */
function colour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);
}

/**
 * Clears a canvas and gives it one pixel for each of the screen's.
 * @param {HTMLCanvasElement} canvas
 */
function sharpen(canvas) {
  const { width, height } = canvas.getBoundingClientRect();
  canvas.width = width * devicePixelRatio;
  canvas.height = height * devicePixelRatio;
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

/** @param {string} kind */
function blocks(kind) {
  return [...document.querySelectorAll(`script[data-kind="${kind}"]`)];
}

/**
 * @param {Element} block
 * @returns {Promise<any[]>}
 */
function unpack(block) {
  const text = atob(block.textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) {
    bytes[i] = text.charCodeAt(i);
  }
  const packed = /** @type {ReadableStream} */ (new Response(bytes).body);
  return new Response(packed.pipeThrough(new DecompressionStream("gzip"))).json();
}

/** @returns {Promise<CaptureReport>} */
async function loadReport() {
  return (await unpack(blocks("report")[0]))[0];
}

/** @returns {Promise<Row[]>} */
async function loadRows() {
  const unpacked = await Promise.all(blocks("rows").map(unpack));
  let number = 0;
  return unpacked.flatMap((rows, block) =>
    rows.map((cells) => {
      const [frame, millis, connection, fromServer, index, name, bits, summary] = cells;
      const [complete, isGame, message, part, mark, searchText] = cells.slice(8);
      return {
        number: number++, frame, millis, connection, fromServer, index, name, bits, summary,
        complete, isGame, block, message, part, mark, searchText,
      };
    }),
  );
}

/** @type {{block: number, messages: Promise<[string, Field[][]][]>} | undefined} */
let openBlock;

/**
 * The whole message that a row is part of: its hex, and the fields of each of its commands.
 * @param {Row} row
 */
async function loadDetail(row) {
  if (openBlock?.block !== row.block) {
    openBlock = { block: row.block, messages: unpack(blocks("details")[row.block]) };
  }
  const [hex, parts] = (await openBlock.messages)[row.message];
  return { hex, parts };
}
