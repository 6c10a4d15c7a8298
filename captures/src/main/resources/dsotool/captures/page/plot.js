/* global byId, make, colour, sharpen */
/* exported Plot */

/** @typedef {{row: Row, kind: string, actor: number, x: number, z: number, label: string}} Spot */

/** @type {Record<string, {name: string, colour: string, sign: string}>} */
const KINDS = {
  self: { name: "this player", colour: "client", sign: "\u25CF" },
  player: { name: "other players", colour: "server", sign: "\u25CF" },
  creature: { name: "creatures", colour: "warn", sign: "\u25B2" },
  npc: { name: "NPCs", colour: "dim", sign: "\u25A0" },
  hit: { name: "hits", colour: "bad", sign: "\u25CB" },
  kill: { name: "kills", colour: "bad", sign: "\u00D7" },
  loot: { name: "loot", colour: "accent", sign: "\u25C6" },
};
const MARGIN = 44;
const MAX_LABELS = 40;
const MAP_HINT = "Point at a mark to name it, and click for its message.";

/**
 * One connection's marks in world units. A Move counts from the map's origin, which no message
 * names; it is the place of arrival less the player's first Move.
 * @param {Row[]} rows
 * @returns {Spot[]}
 */
function spotsOf(rows) {
  const self = rows.find((row) => row.mark?.[0] === "self")?.mark;
  const firstMove = rows.find((row) => row.mark?.[0] === "move" && !row.fromServer)?.mark;
  const origin = (/** @type {2 | 3} */ axis) => (self && firstMove ? Number(self[axis]) - Number(firstMove[axis]) : 0);
  /** @type {Map<number, Spot>} */
  const latest = new Map();
  return rows.flatMap((row) => {
    const [kind, subject, x, z, label] = /** @type {Mark} */ (row.mark);
    const actor = row.fromServer ? subject : (self?.[1] ?? 0);
    const shift = kind === "move" ? 1 : 0;
    const place = x === null || z === null ? latest.get(actor) : { x: x + shift * origin(2), z: z + shift * origin(3) };
    if (!place) {
      return [];
    }
    const spot = { row, kind, actor, x: place.x, z: place.z, label };
    latest.set(actor, spot);
    return [spot];
  });
}

/** Movement and fights, seen from above. */
class Plot {
  /** @type {Spot[]} */
  spots = [];
  /** @type {{spot: Spot, x: number, y: number}[]} */
  drawn = [];
  canvas = /** @type {HTMLCanvasElement} */ (byId("plot"));
  choice = /** @type {HTMLSelectElement} */ (byId("map-connection"));
  slider = /** @type {HTMLInputElement} */ (byId("map-time"));

  /**
   * @param {Row[]} rows
   * @param {Map<number, string>} labels of the connections
   * @param {(row: Row) => void} onPick
   */
  constructor(rows, labels, onPick) {
    this.rows = rows.filter((row) => row.mark);
    for (const number of new Set(this.rows.map((row) => row.connection))) {
      this.choice.add(new Option(labels.get(number), String(number)));
    }
    for (const kind of Object.values(KINDS)) {
      const sign = make("span", "", kind.sign);
      sign.style.color = `var(--${kind.colour})`;
      byId("legend").append(sign, ` ${kind.name}`);
    }
    this.choice.addEventListener("change", () => this.load());
    this.slider.addEventListener("input", () => this.draw());
    this.canvas.addEventListener("mousemove", (event) => this.describe(this.spotAt(event)));
    this.canvas.addEventListener("click", (event) => {
      const spot = this.spotAt(event);
      if (spot) {
        onPick(spot.row);
      }
    });
    new ResizeObserver(() => this.draw()).observe(this.canvas);
    this.load();
  }

  load() {
    this.spots = spotsOf(this.rows.filter((row) => row.connection === Number(this.choice.value)));
    this.describe(undefined);
    this.draw();
  }

  /** @param {MouseEvent} event */
  spotAt({ offsetX, offsetY }) {
    const near = this.drawn.filter(({ x, y }) => Math.hypot(x - offsetX, y - offsetY) < 9);
    return (near.findLast(({ spot }) => spot.kind !== "move") ?? near[0])?.spot;
  }

  /** @param {Spot | undefined} spot */
  describe(spot) {
    this.canvas.style.cursor = spot ? "pointer" : "";
    const idle = this.spots.length > 0 ? MAP_HINT : "Nothing moves in this capture.";
    byId("map-note").textContent = spot
      ? `${spot.row.name} ${spot.label} at x ${spot.x.toFixed(1)}, z ${spot.z.toFixed(1)}, frame ${spot.row.frame}`
      : idle;
  }

  draw() {
    const { pen, width, height } = sharpen(this.canvas);
    if (this.spots.length === 0 || width <= 2 * MARGIN || height <= 2 * MARGIN) {
      return;
    }
    const [x, z] = [this.extent("x"), this.extent("z")];
    const scale = Math.min((width - 2 * MARGIN) / x.size, (height - 2 * MARGIN) / z.size);
    const left = x.middle - width / 2 / scale;
    const top = z.middle - height / 2 / scale;
    this.drawn = this.spots
      .slice(0, Math.ceil((this.spots.length * Number(this.slider.value)) / 1000))
      .map((spot) => ({ spot, x: (spot.x - left) * scale, y: (spot.z - top) * scale }));
    drawGrid(pen, { left, top, scale, width, height });
    this.drawPaths(pen);
    this.drawSigns(pen);
  }

  /** @param {"x" | "z"} axis */
  extent(axis) {
    const least = this.spots.reduce((most, spot) => Math.min(most, spot[axis]), Infinity);
    const greatest = this.spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity);
    return { middle: (least + greatest) / 2, size: Math.max(4, greatest - least) };
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawPaths(pen) {
    /** @type {Map<number, {kind: string, path: Path2D}>} */
    const trails = new Map();
    for (const { spot, x, y } of this.drawn.filter((each) => !["hit", "kill", "loot"].includes(each.spot.kind))) {
      const trail = trails.get(spot.actor) ?? { kind: spot.row.fromServer ? "npc" : "self", path: new Path2D() };
      trails.set(spot.actor, trail);
      if (spot.kind === "move") {
        trail.path.lineTo(x, y);
      } else {
        trail.kind = spot.kind;
        trail.path.moveTo(x, y);
      }
    }
    pen.lineJoin = "round";
    for (const { kind, path } of trails.values()) {
      pen.strokeStyle = colour(KINDS[kind].colour);
      pen.lineWidth = kind === "self" ? 2.5 : 1.25;
      pen.stroke(path);
    }
  }

  /** @param {CanvasRenderingContext2D} pen */
  drawSigns(pen) {
    pen.textBaseline = "middle";
    pen.textAlign = "center";
    /** @type {{x: number, y: number}[]} */
    const labelled = [];
    for (const [kind, look] of Object.entries(KINDS)) {
      pen.fillStyle = colour(look.colour);
      for (const { spot, x, y } of this.drawn.filter((each) => each.spot.kind === kind)) {
        pen.font = `${kind === "kill" ? 28 : 15}px system-ui, sans-serif`;
        pen.fillText(look.sign, x, y);
        const isFree = labelled.every((other) => Math.abs(other.x - x) > 90 || Math.abs(other.y - y) > 14);
        if (kind !== "hit" && kind !== "loot" && spot.label && isFree && labelled.length < MAX_LABELS) {
          labelled.push({ x, y });
          pen.font = "11px system-ui, sans-serif";
          pen.fillText(spot.label, x, y - 15);
        }
      }
    }
  }
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {{left: number, top: number, scale: number, width: number, height: number}} view
 */
function drawGrid(pen, { left, top, scale, width, height }) {
  const step = 2 ** Math.ceil(Math.log2(60 / scale));
  const rule = (/** @type {number} */ start, /** @type {number} */ length, /** @type {boolean} */ upright) => {
    for (let n = 0; n * step * scale < length; n++) {
      const value = (Math.ceil(start / step) + n) * step;
      const at = Math.round((value - start) * scale);
      pen.fillStyle = colour("line");
      pen.fillRect(upright ? at : 0, upright ? 0 : at, upright ? 1 : width, upright ? height : 1);
      pen.fillStyle = colour("dim");
      pen.fillText(`${upright ? "x" : "z"} ${value}`, upright ? at + 4 : 4, upright ? height - 5 : at - 4);
    }
  };
  pen.font = "10px system-ui, sans-serif";
  rule(left, width, true);
  rule(top, height, false);
}
