/* exported spread */

/**
 * A spot on the screen. Its sign is at x and y, which may be beside its true place.
 * @typedef {{spot: Spot, x: number, y: number, trueX: number, trueY: number, hidden: boolean}} Sign
 */

const SIGN_SPACING = 13;
const MAX_SPIRAL_STEPS = 160;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/**
 * Moves each sign that would cover an earlier one to a free place nearby. Zooming alone would not
 * part them, since the hits on a standing creature share one point. Where no room is left, a sign
 * is hidden.
 * @param {Sign[]} signs
 * @param {(x: number, y: number) => boolean} isInView
 */
function spread(signs, isInView) {
  /** @type {Map<number, Sign[]>} */
  const cells = new Map();
  /** @type {Map<number, number>} how far the search has gone from each cell, so that a crowd is not searched anew */
  const steps = new Map();
  const cellOf = (/** @type {number} */ x, /** @type {number} */ y) => Math.floor(x / SIGN_SPACING) * 0x10000 + Math.floor(y / SIGN_SPACING);
  const near = [-SIGN_SPACING, 0, SIGN_SPACING];
  const isFree = (/** @type {number} */ x, /** @type {number} */ y) =>
    near.every((dx) => near.every((dy) => (cells.get(cellOf(x + dx, y + dy)) ?? []).every((other) => Math.hypot(other.x - x, other.y - y) >= SIGN_SPACING)));
  for (const sign of signs) {
    const home = cellOf(sign.x, sign.y);
    let step = steps.get(home) ?? 0;
    for (sign.hidden = true; sign.hidden && step < MAX_SPIRAL_STEPS; step++) {
      const x = sign.trueX + 5 * Math.sqrt(step) * Math.cos(step * GOLDEN_ANGLE);
      const y = sign.trueY + 5 * Math.sqrt(step) * Math.sin(step * GOLDEN_ANGLE);
      if (isInView(x, y) && isFree(x, y)) {
        Object.assign(sign, { x, y, hidden: false });
        cells.set(cellOf(x, y), [...(cells.get(cellOf(x, y)) ?? []), sign]);
      }
    }
    steps.set(home, step);
  }
}
