/* global colour */
/* exported KINDS, drawGround, groundPath, drawGrid, drawPaths, drawSigns */

/**
 * Where signs crowd, the earlier kinds keep their true places.
 * @type {Record<string, {name: string, colour: string, sign: string}>}
 */
const KINDS = {
  self: { name: "this player", colour: "client", sign: "\u25CF" },
  player: { name: "other players", colour: "server", sign: "\u25CF" },
  creature: { name: "creatures", colour: "warn", sign: "\u25B2" },
  npc: { name: "NPCs", colour: "dim", sign: "\u25A0" },
  kill: { name: "kills", colour: "bad", sign: "\u00D7" },
  loot: { name: "loot", colour: "accent", sign: "\u25C6" },
  hit: { name: "hits", colour: "bad", sign: "\u25CB" },
};
const MAX_LABELS = 40;

/** @param {number[]} corners x and z of each triangle's three */
function groundPath(corners) {
  const path = new Path2D();
  for (let at = 0; at < corners.length; at += 6) {
    path.moveTo(corners[at], corners[at + 1]);
    path.lineTo(corners[at + 2], corners[at + 3]);
    path.lineTo(corners[at + 4], corners[at + 5]);
  }
  return path;
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Path2D} ground in world units
 * @param {View} view
 */
function drawGround(pen, ground, { left, top, scale }) {
  pen.save();
  pen.scale(scale, scale);
  pen.translate(-left, -top);
  pen.globalAlpha = 0.18;
  pen.fillStyle = colour("dim");
  pen.fill(ground);
  pen.restore();
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {View} view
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

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Sign[]} signs in the capture's order, with the moves
 */
function drawPaths(pen, signs) {
  /** @type {Map<number, {kind: string, path: Path2D}>} */
  const trails = new Map();
  for (const { spot, trueX, trueY } of signs.filter((each) => !["hit", "kill", "loot"].includes(each.spot.kind))) {
    const trail = trails.get(spot.actor) ?? { kind: spot.row.fromServer ? "npc" : "self", path: new Path2D() };
    trails.set(spot.actor, trail);
    if (spot.kind === "move") {
      trail.path.lineTo(trueX, trueY);
    } else {
      trail.kind = spot.kind;
      trail.path.moveTo(trueX, trueY);
    }
  }
  pen.lineJoin = "round";
  for (const { kind, path } of trails.values()) {
    pen.strokeStyle = colour(KINDS[kind].colour);
    pen.lineWidth = kind === "self" ? 2.5 : 1.25;
    pen.stroke(path);
  }
}

/**
 * A thin line ties a sign that was moved aside to its true place.
 * @param {CanvasRenderingContext2D} pen
 * @param {Sign[]} signs
 */
function drawSigns(pen, signs) {
  const ties = new Path2D();
  for (const { x, y, trueX, trueY } of signs) {
    ties.moveTo(trueX, trueY);
    ties.lineTo(x, y);
  }
  pen.strokeStyle = colour("dim");
  pen.lineWidth = 0.4;
  pen.stroke(ties);
  pen.textBaseline = "middle";
  pen.textAlign = "center";
  for (const [kind, look] of Object.entries(KINDS)) {
    pen.fillStyle = colour(look.colour);
    pen.font = `${kind === "kill" ? 22 : 15}px system-ui, sans-serif`;
    signs.filter(({ spot }) => spot.kind === kind).forEach(({ x, y }) => pen.fillText(look.sign, x, y));
  }
  drawLabels(pen, signs);
}

/**
 * A label goes above or below its sign, and only where it covers nothing.
 * @param {CanvasRenderingContext2D} pen
 * @param {Sign[]} signs
 */
function drawLabels(pen, signs) {
  pen.font = "11px system-ui, sans-serif";
  const taken = signs.map(({ x, y }) => ({ x, y, reach: 6 }));
  const named = signs.filter(({ spot }) => spot.label && spot.kind !== "hit" && spot.kind !== "loot");
  for (const { spot, x, y: beside } of named.slice(0, MAX_LABELS)) {
    const reach = pen.measureText(spot.label).width / 2;
    const y = [beside - 15, beside + 15].find((at) => taken.every((other) => Math.abs(other.x - x) > reach + other.reach || Math.abs(other.y - at) > 12));
    if (y !== undefined) {
      taken.push({ x, y, reach });
      pen.fillStyle = colour(KINDS[spot.kind].colour);
      pen.fillText(spot.label, x, y);
    }
  }
}
