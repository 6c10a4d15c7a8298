/* exported surveyOf */

/**
 * @typedef {{row: Row, kind: string, actor: number, x: number, z: number, label: string}} Spot
 * @typedef {{x: number, z: number}} Point
 */

/**
 * One connection's marks in world units, and what the reader must know to trust them.
 * @param {Row[]} rows those with a mark
 * @returns {{spots: Spot[], caveats: string[]}}
 */
function surveyOf(rows) {
  const self = rows.find((row) => row.mark?.[0] === "self")?.mark?.[1] ?? 0;
  const marks = rows.map((row) => {
    const [kind, subject, x, z, label] = /** @type {Mark} */ (row.mark);
    return { row, kind, actor: row.fromServer ? subject : self, x: x ?? NaN, z: z ?? NaN, label };
  });
  const moves = marks.filter((mark) => mark.kind === "move");
  const origin = originOf(marks);
  for (const move of moves) {
    move.x += origin?.x ?? 0;
    move.z += origin?.z ?? 0;
  }
  placeHits(marks);
  const spots = marks.filter((mark) => !Number.isNaN(mark.x));
  const caveats = [];
  if (moves.length > 0 && !origin) {
    caveats.push("The map's origin is unknown, so paths and their hits are not in world units, and may lie apart from the other marks.");
  } else if (origin?.estimated) {
    caveats.push("The map's origin is estimated from where actors appear and die, since the capture lacks the player's arrival or first move.");
  }
  if (spots.length < marks.length) {
    caveats.push(`Hits left out because the victim's place is unknown: ${marks.length - spots.length}.`);
  }
  return { spots, caveats };
}

/**
 * A Move counts from the map's origin, which no message names. It is the difference between an
 * actor's place in world units and the Move next to it: its first after it appears, or its last
 * before it dies. The player's own arrival is the surest of these.
 * @param {Spot[]} marks
 * @returns {Point & {estimated: boolean} | undefined}
 */
function originOf(marks) {
  /** @type {Map<number, Spot>} */
  const latest = new Map();
  /** @type {Point[]} */
  const guesses = [];
  for (const mark of marks.filter(isActorsPlace)) {
    const before = latest.get(mark.actor);
    latest.set(mark.actor, mark);
    if (mark.kind === "move" && before && before.kind !== "move" && before.kind !== "kill") {
      const guess = { x: before.x - mark.x, z: before.z - mark.z };
      if (before.kind === "self") {
        return { ...guess, estimated: false };
      }
      guesses.push(guess);
    } else if (mark.kind === "kill" && before?.kind === "move") {
      guesses.push({ x: mark.x - before.x, z: mark.z - before.z });
    }
  }
  // An actor may have walked on between the two, and the median is not swayed by that.
  const median = (/** @type {"x" | "z"} */ axis) => guesses.map((guess) => guess[axis]).sort((a, b) => a - b)[guesses.length >> 1];
  return guesses.length > 0 ? { x: median("x"), z: median("z"), estimated: true } : undefined;
}

/**
 * A hit names no place. It goes where its victim was last seen, or else where it is first seen.
 * @param {Spot[]} marks
 */
function placeHits(marks) {
  /** @type {Map<number, Point>} */
  const places = new Map(marks.filter(isActorsPlace).reverse().map((mark) => [mark.actor, mark]));
  for (const mark of marks) {
    if (isActorsPlace(mark)) {
      places.set(mark.actor, mark);
    } else if (mark.kind === "hit") {
      mark.x = places.get(mark.actor)?.x ?? NaN;
      mark.z = places.get(mark.actor)?.z ?? NaN;
    }
  }
}

/** @param {Spot} mark */
function isActorsPlace({ kind }) {
  return kind !== "hit" && kind !== "loot";
}
