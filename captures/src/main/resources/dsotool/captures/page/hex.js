/* global byId, make */
/* exported HexView */

/** @typedef {{start: number, end: number}} BitRange */

const BYTES_PER_LINE = 16;
const HEX_LINE_HEIGHT = 20;
/** A message can be a megabyte long, so it is drawn in pages, and only near the view. */
const BYTES_PER_PAGE = 1024;
const PAGES_AROUND_VIEW = 3;
const MAX_BYTES_AS_BITS = 6;

/** A whole message in hex and as text, with the chosen field's bits marked. */
class HexView {
  view = byId("hex");
  hex = "";
  /** @type {BitRange[]} */
  secrets = [];
  /** @type {BitRange} the bits of the command that is shown, of all those in a batch */
  command = { start: 0, end: 0 };
  marked = { start: 0, end: 0, isText: false };

  /** @param {(bit: number) => void} onPick is given the bit under a click */
  constructor(onPick) {
    let pressed = { x: 0, y: 0 };
    this.view.addEventListener("mousedown", (event) => {
      pressed = { x: event.clientX, y: event.clientY };
      if (event.detail > 1) {
        // Quick clicks step through a byte's fields, and select nothing.
        event.preventDefault();
      }
    });
    this.view.addEventListener("click", (event) => {
      const cell = /** @type {HTMLElement | null} */ (/** @type {Element} */ (event.target).closest(".byte"));
      if (cell && !event.shiftKey && Math.hypot(event.clientX - pressed.x, event.clientY - pressed.y) < 4) {
        const { left, width } = cell.getBoundingClientRect();
        const bit = Math.max(0, Math.min(7, Math.floor(((event.clientX - left) / width) * 8)));
        onPick(Number(cell.dataset.at) * 8 + bit);
      }
    });
    this.view.addEventListener("scroll", () => this.drawPages());
    document.addEventListener("copy", (event) => this.copy(event));
  }

  /**
   * @param {string} hex
   * @param {BitRange[]} secrets
   */
  load(hex, secrets) {
    this.hex = hex;
    this.secrets = secrets;
    const size = hex.length / 2;
    const pages = [];
    for (let at = 0; at < size; at += BYTES_PER_PAGE) {
      const page = make("div", "hex-page");
      page.style.height = `${Math.ceil(Math.min(BYTES_PER_PAGE, size - at) / BYTES_PER_LINE) * HEX_LINE_HEIGHT}px`;
      pages.push(page);
    }
    this.view.style.setProperty("--offset-width", `${Math.max(4, (size - 1).toString(16).length) + 1}ch`);
    this.view.replaceChildren(...pages);
  }

  /**
   * @param {BitRange} command
   * @param {Field} field
   * @param {boolean} scroll whether to bring the field's start into view
   */
  mark(command, [, start, width, value], scroll) {
    this.command = command;
    this.marked = { start, end: start + width, isText: value.startsWith('"') };
    const top = Math.floor(start / 8 / BYTES_PER_LINE) * HEX_LINE_HEIGHT;
    const { scrollTop, clientHeight } = this.view;
    if (scroll && (top < scrollTop || top + 2 * HEX_LINE_HEIGHT > scrollTop + clientHeight)) {
      this.view.scrollTop = top - clientHeight / 3;
    }
    this.view.querySelectorAll(".hex-line").forEach((line) => this.paint(line));
    this.drawPages();
    this.drawBits();
  }

  drawPages() {
    const inView = Math.floor(((this.view.scrollTop / HEX_LINE_HEIGHT) * BYTES_PER_LINE) / BYTES_PER_PAGE);
    const selection = getSelection();
    [...this.view.children].forEach((page, number) => {
      const isNear = Math.abs(number - inView) <= PAGES_AROUND_VIEW;
      if (isNear && !page.hasChildNodes()) {
        const end = Math.min(this.hex.length / 2, (number + 1) * BYTES_PER_PAGE);
        for (let at = number * BYTES_PER_PAGE; at < end; at += BYTES_PER_LINE) {
          page.append(this.line(at, Math.min(BYTES_PER_LINE, end - at)));
        }
      } else if (!isNear && !page.contains(selection?.anchorNode ?? null) && !page.contains(selection?.focusNode ?? null)) {
        page.replaceChildren();
      }
    });
  }

  /**
   * The style sheet draws the offset, and keeps the text out of a selection.
   * @param {number} at
   * @param {number} count
   */
  line(at, count) {
    const bytes = make("span", "bytes");
    for (let index = at; index < at + count; index++) {
      const cell = make("span", "byte", this.digits(index));
      cell.dataset.at = String(index);
      bytes.append(...(index > at ? [" ", cell] : [cell]));
    }
    const line = make("div", "hex-line", bytes, make("span", "text"));
    line.dataset.offset = at.toString(16).padStart(4, "0");
    this.paint(line);
    return line;
  }

  /**
   * A byte that a field shares with its neighbour is marked for just its share.
   * @param {Element} line
   */
  paint(line) {
    const { start, end, isText } = this.marked;
    const [before, inside, after] = [[""], [""], [""]];
    for (const cell of /** @type {NodeListOf<HTMLElement>} */ (line.querySelectorAll(".byte"))) {
      const bit = Number(cell.dataset.at) * 8;
      const isMarked = start < end && start < bit + 8 && end > bit;
      cell.classList.toggle("outside", bit + 8 <= this.command.start || bit >= this.command.end);
      cell.classList.toggle("marked", isMarked);
      if (isMarked) {
        cell.style.setProperty("--from", `${(Math.max(start - bit, 0) / 8) * 100}%`);
        cell.style.setProperty("--to", `${(Math.min(end - bit, 8) / 8) * 100}%`);
      }
      // Text off the byte boundary is legible only when it is read from its own first bit.
      const from = isMarked && isText ? bit + (start % 8) : bit;
      (isMarked ? inside : bit < start ? before : after).push(isMarked && from >= end ? "." : this.letter(from));
    }
    line.querySelector(".text")?.replaceChildren(before.join(""), make("mark", "", inside.join("")), after.join(""));
  }

  drawBits() {
    const { start, end } = this.marked;
    const first = start - (start % 8);
    const last = Math.min(Math.ceil(end / 8) * 8, first + MAX_BYTES_AS_BITS * 8);
    const text = (/** @type {number} */ from, /** @type {number} */ to) => {
      let digits = "";
      for (let bit = from; bit < to; bit++) {
        digits += (bit % 8 === 0 && bit > first ? " " : "") + (this.isSecret(bit, bit + 1) ? "*" : this.octet(bit) >> 7);
      }
      return digits;
    };
    const marked = make("mark", "", text(start, Math.min(end, last)));
    byId("bits").replaceChildren(text(first, start), marked, end > last ? " ..." : text(end, last));
  }

  /**
   * Copies whole bytes from the data, since the middle of a long selection may not be drawn.
   * @param {ClipboardEvent} event
   */
  copy(event) {
    const selection = getSelection();
    const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : undefined;
    if (!range || !this.view.contains(range.commonAncestorContainer)) {
      return;
    }
    const cells = [.../** @type {NodeListOf<HTMLElement>} */ (this.view.querySelectorAll(".byte"))];
    // A byte's two digits are both selected if the point between them is.
    const chosen = cells.filter((cell) => range.isPointInRange(/** @type {Node} */ (cell.firstChild), 1));
    if (chosen.length > 0) {
      const [first, last] = [chosen[0], chosen[chosen.length - 1]].map((cell) => Number(cell.dataset.at));
      const bytes = Array.from({ length: last - first + 1 }, (_, i) => this.digits(first + i));
      event.clipboardData?.setData("text/plain", bytes.join(" "));
      event.preventDefault();
    }
  }

  /** @param {number} index of a byte */
  digits(index) {
    return this.isSecret(index * 8, index * 8 + 8) ? "**" : this.hex.slice(index * 2, index * 2 + 2);
  }

  /** @param {number} bit */
  letter(bit) {
    const code = this.octet(bit);
    return this.isSecret(bit, bit + 8) ? "*" : code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : ".";
  }

  /** @param {number} bit the first of the eight */
  octet(bit) {
    const at = (bit >> 3) * 2;
    return (parseInt(this.hex.slice(at, at + 4).padEnd(4, "0"), 16) >> (8 - (bit & 7))) & 0xff;
  }

  /**
   * @param {number} start
   * @param {number} end
   */
  isSecret(start, end) {
    return this.secrets.some((secret) => secret.start < end && secret.end > start);
  }
}
