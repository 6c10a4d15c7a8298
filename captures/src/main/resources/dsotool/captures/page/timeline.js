/* global byId, make, colour, sharpen */
/* exported Timeline */

const MAX_LANES = 200;
const BAR_WIDTH = 3;
/** In such a window the messages need the room. */
const SMALL_WINDOW = "(max-width: 1024px), (max-height: 640px)";

/** A lane for each connection: the server's messages above its line, the client's below. */
class Timeline {
  /** @type {Map<number, {lane: HTMLElement, canvas: HTMLCanvasElement, rows: Row[]}>} */
  lanes = new Map();

  /**
   * @param {Row[]} rows
   * @param {Map<number, string>} labels of the connections
   * @param {number} connections how many the capture has
   * @param {(row: Row) => void} onPick is given the message nearest to a click
   */
  constructor(rows, labels, connections, onPick) {
    this.timed = rows.some((row) => row.millis > 0);
    this.span = rows.reduce((most, row) => Math.max(most, this.moment(row)), 1);
    for (const [number, label] of [...labels].slice(0, MAX_LANES)) {
      const canvas = make("canvas", "");
      const entry = { lane: make("div", "lane", label, canvas), canvas, rows: [] };
      entry.lane.addEventListener("click", (event) => {
        const { left, width } = canvas.getBoundingClientRect();
        this.pick(entry.rows, ((event.clientX - left) / width) * this.span, onPick);
      });
      this.lanes.set(number, entry);
    }
    rows.forEach((row) => this.lanes.get(row.connection)?.rows.push(row));
    const ticks = [0, 0.25, 0.5, 0.75, 1].map((share) => make("span", "", this.tick(share * this.span)));
    byId("lanes").append(make("div", "axis", ...ticks), ...[...this.lanes.values()].map(({ lane }) => lane));
    new ResizeObserver(() => this.draw()).observe(byId("timeline"));
    const total = `${connections.toLocaleString("en")} connection${connections === 1 ? "" : "s"}`;
    byId("timeline-note").textContent = connections > this.lanes.size ? `only the first ${this.lanes.size} of ${total}` : total;
    const small = matchMedia(SMALL_WINDOW);
    const fold = () => byId("timeline").toggleAttribute("open", !small.matches);
    small.addEventListener("change", fold);
    fold();
  }

  /** @param {Row} row */
  moment(row) {
    return this.timed ? row.millis : row.frame;
  }

  /** @param {number} moment */
  tick(moment) {
    return this.timed ? `${(moment / 1000).toFixed(1)} s` : `frame ${Math.round(moment)}`;
  }

  /**
   * @param {Row[]} rows
   * @param {number} moment
   * @param {(row: Row) => void} onPick
   */
  pick(rows, moment, onPick) {
    const distance = (/** @type {Row} */ row) => Math.abs(this.moment(row) - moment) + (row.isGame ? 0 : this.span);
    if (rows.length > 0) {
      onPick(rows.reduce((best, row) => (distance(row) < distance(best) ? row : best)));
    }
  }

  /** @param {number} connection */
  highlight(connection) {
    this.lanes.forEach(({ lane }, number) => lane.classList.toggle("chosen", number === connection));
  }

  draw() {
    for (const { canvas, rows } of this.lanes.values()) {
      const { pen, width, height } = sharpen(canvas);
      const barOf = (/** @type {Row} */ row) => Math.floor((this.moment(row) / this.span) * (width / BAR_WIDTH - 1));
      if (rows.length > 0) {
        const [first, last] = [barOf(rows[0]), barOf(rows[rows.length - 1])];
        pen.fillStyle = colour("line");
        pen.fillRect(first * BAR_WIDTH, height / 2 - 1, (last - first + 1) * BAR_WIDTH, 2);
      }
      for (const fromServer of [true, false]) {
        /** @type {Map<number, number>} */
        const counts = new Map();
        for (const row of rows.filter((each) => each.fromServer === fromServer)) {
          counts.set(barOf(row), (counts.get(barOf(row)) ?? 0) + 1);
        }
        pen.fillStyle = colour(fromServer ? "server" : "client");
        counts.forEach((count, bar) => {
          const length = Math.min(height / 2, 2 + Math.log2(count));
          pen.fillRect(bar * BAR_WIDTH, height / 2, BAR_WIDTH - 1, fromServer ? -length : length);
        });
      }
    }
  }
}
