/* global byId, make, sharpen, surveyOf, spread, Camera, KINDS, drawGround, groundPath, drawGrid, drawPaths, drawSigns */
/* exported Plot */

const MAP_HINT = "Click a mark for its message. Scroll to zoom, and drag to pan.";
const REACH_PIXELS = 9;

/** Movement and fights, seen from above. */
class Plot {
  /** @type {Spot[]} */
  spots = [];
  /** @type {Sign[]} */
  drawn = [];
  ground = new Path2D();
  canvas = /** @type {HTMLCanvasElement} */ (byId("plot"));
  choice = /** @type {HTMLSelectElement} */ (byId("map-connection"));
  slider = /** @type {HTMLInputElement} */ (byId("map-time"));
  pile = /** @type {HTMLSelectElement} */ (byId("map-pile"));

  /**
   * @param {Row[]} rows
   * @param {Map<number, string>} labels of the connections
   * @param {CaptureReport["grounds"]} grounds
   * @param {(row: Row) => void} onPick
   * @param {() => void} onChange is called when the reader changes what the map shows
   */
  constructor(rows, labels, grounds, onPick, onChange) {
    this.grounds = grounds;
    this.rows = rows.filter((row) => row.mark);
    this.onPick = onPick;
    for (const number of new Set(this.rows.map((row) => row.connection))) {
      this.choice.add(new Option(labels.get(number) ?? `#${number}`, String(number)));
    }
    for (const kind of Object.values(KINDS)) {
      const sign = make("span", "", kind.sign);
      sign.style.color = `var(--${kind.colour})`;
      byId("legend").append(make("span", "", sign, ` ${kind.name}`));
    }
    const changed = () => {
      this.draw();
      onChange();
    };
    this.camera = new Camera(this.canvas, changed);
    this.choice.addEventListener("change", () => {
      this.load();
      changed();
    });
    this.slider.addEventListener("input", changed);
    this.canvas.addEventListener("mousemove", (event) => this.describe(this.spotsAt(event)));
    this.canvas.addEventListener("click", (event) => this.camera.dragged || this.pick(this.spotsAt(event)));
    this.pile.addEventListener("change", () => onPick(rows[Number(this.pile.value)]));
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.load();
  }

  /** What the address is to hold. A default is left empty. */
  save() {
    return {
      map: this.choice.selectedIndex > 0 ? this.choice.value : "",
      until: this.slider.value === this.slider.max ? "" : this.slider.value,
      view: this.camera.save(),
    };
  }

  /** @param {URLSearchParams} place */
  restore(place) {
    const index = Math.max(0, [...this.choice.options].findIndex((option) => option.value === place.get("map")));
    if (index !== this.choice.selectedIndex) {
      this.choice.selectedIndex = index;
      this.load();
    }
    this.slider.value = place.get("until") ?? this.slider.max;
    this.camera.restore(place.get("view") ?? "");
    this.draw();
  }

  load() {
    const { spots, caveats } = surveyOf(this.rows.filter((row) => row.connection === Number(this.choice.value)));
    this.spots = spots;
    this.ground = groundPath(this.grounds.meshes[this.grounds.mapOfConnection[this.choice.value]] ?? []);
    this.camera.frame(spots);
    byId("map-caveats").textContent = caveats.join(" ");
    this.describe([]);
  }

  /**
   * The nearest sign, or else the nearest move, and the marks that found no room there.
   * @param {MouseEvent} event
   */
  spotsAt({ offsetX, offsetY }) {
    const distance = (/** @type {Sign} */ { x, y }) => Math.hypot(x - offsetX, y - offsetY);
    const near = this.drawn.filter((sign) => distance(sign) < REACH_PIXELS).sort((a, b) => distance(a) - distance(b));
    const visible = near.filter((sign) => !sign.hidden);
    const top = visible.find(({ spot }) => spot.kind !== "move") ?? visible[0];
    return [...(top ? [top] : []), ...near.filter((sign) => sign.hidden)].map((sign) => sign.spot);
  }

  /** @param {Spot[]} spots */
  describe(spots) {
    this.canvas.style.cursor = spots.length > 0 ? "pointer" : "";
    const idle = this.spots.length > 0 ? MAP_HINT : "Nothing moves in this capture.";
    const more = spots.length > 1 ? `, and ${spots.length - 1} more` : "";
    const note = spots.length > 0 ? captionOf(spots[0]) + more : idle;
    // Setting even the same text would have the page laid out again at each move of the mouse.
    if (byId("map-note").textContent !== note) {
      byId("map-note").textContent = note;
    }
  }

  /** @param {Spot[]} spots several are offered in a list */
  pick(spots) {
    this.pile.hidden = spots.length < 2;
    this.pile.replaceChildren();
    if (spots.length === 1) {
      this.onPick(spots[0].row);
    } else {
      spots.forEach((spot) => this.pile.add(new Option(captionOf(spot), String(spot.row.number))));
    }
  }

  draw() {
    const { pen, width, height } = sharpen(this.canvas);
    this.drawn = [];
    this.pile.hidden = true;
    if (this.spots.length === 0 || width === 0 || height === 0) {
      return;
    }
    const view = this.camera.view();
    this.drawn = this.spots.slice(0, Math.ceil((this.spots.length * Number(this.slider.value)) / 1000)).map((spot) => {
      const [x, y] = [(spot.x - view.left) * view.scale, (spot.z - view.top) * view.scale];
      return { spot, x, y, trueX: x, trueY: y, hidden: false };
    });
    const isInView = (/** @type {number} */ x, /** @type {number} */ y) => x >= 0 && y >= 0 && x < width && y < height;
    const signs = Object.keys(KINDS).flatMap((kind) => this.drawn.filter(({ spot, x, y }) => spot.kind === kind && isInView(x, y)));
    spread(signs, isInView);
    drawGround(pen, this.ground, view);
    drawGrid(pen, view);
    drawPaths(pen, this.drawn);
    drawSigns(pen, signs.filter((sign) => !sign.hidden));
  }
}

/** @param {Spot} spot */
function captionOf({ row, label, x, z }) {
  return `${row.name} ${label} at x ${x.toFixed(1)}, z ${z.toFixed(1)}, frame ${row.frame}`;
}
