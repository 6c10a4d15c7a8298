/* global byId, make */
/* exported MessageList */

const ROW_HEIGHT = 22;

/** The list of messages. Only the rows in view are in the document, so its length costs nothing. */
class MessageList {
  /** @type {Row[]} */
  rows = [];
  /** @type {Row | undefined} */
  chosen;
  view = byId("list");

  /**
   * @param {Map<number, string>} labels of the connections
   * @param {(row: Row, byKey: boolean) => void} onChoice is called when the reader chooses a row
   */
  constructor(labels, onChoice) {
    this.labels = labels;
    this.onChoice = onChoice;
    this.view.addEventListener("scroll", () => this.draw());
    this.view.addEventListener("keydown", (event) => this.step(event));
    new ResizeObserver(() => this.draw()).observe(this.view);
  }

  /** @param {Row[]} rows */
  show(rows) {
    this.rows = rows;
    byId("rows").style.height = `${rows.length * ROW_HEIGHT}px`;
    this.view.scrollTop = 0;
    this.reveal();
  }

  /** @param {Row} row */
  choose(row) {
    this.chosen = row;
    this.reveal();
  }

  position() {
    return this.chosen ? this.rows.indexOf(this.chosen) : -1;
  }

  reveal() {
    const top = this.position() * ROW_HEIGHT;
    const { scrollTop, clientHeight } = this.view;
    if (top >= 0 && (top < scrollTop || top + ROW_HEIGHT > scrollTop + clientHeight)) {
      this.view.scrollTop = top - clientHeight / 2;
    }
    this.draw();
  }

  /** @param {KeyboardEvent} event */
  step(event) {
    const page = Math.floor(this.view.clientHeight / ROW_HEIGHT);
    const distance = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, End: Infinity, Home: -Infinity }[event.key];
    if (distance && this.rows.length > 0) {
      event.preventDefault();
      this.onChoice(this.rows[Math.max(0, Math.min(this.rows.length - 1, this.position() + distance))], true);
    }
  }

  draw() {
    const first = Math.floor(this.view.scrollTop / ROW_HEIGHT);
    const inView = this.rows.slice(first, first + Math.ceil(this.view.clientHeight / ROW_HEIGHT) + 1);
    byId("rows").replaceChildren(...inView.map((row, i) => this.line(row, first + i)));
  }

  /**
   * @param {Row} row
   * @param {number} position
   */
  line(row, position) {
    const line = make(
      "div",
      "row",
      make("span", "", String(row.frame)),
      make("span", "", row.millis < 0 ? "" : (row.millis / 1000).toFixed(3)),
      make("span", "", this.labels.get(row.connection) ?? `#${row.connection}`),
      row.fromServer ? make("span", "server", "S>C") : make("span", "client", "C>S"),
      make("span", "", row.index < 0 ? "" : String(row.index)),
      make("span", "", String(row.bits)),
      make("span", "", make("b", "", row.name), ` ${row.summary}`),
    );
    line.classList.toggle("chosen", row === this.chosen);
    line.classList.toggle("incomplete", !row.complete);
    line.style.top = `${position * ROW_HEIGHT}px`;
    line.addEventListener("click", () => this.onChoice(row, false));
    return line;
  }
}
