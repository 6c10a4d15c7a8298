// Keeps records in order, and sends them to the host in batches.

import { join } from "./calls.js";
import { settings } from "./settings.js";
import { isForkedCopy, now } from "./system.js";

const BATCH_BYTES = 64 * 1024;
const BATCH_MILLIS = 20;
/** How long a send that blocks may hold back what came after it. */
const HOLD_MICROS = 250_000;
/** What a record is taken to weigh besides its bytes. */
const FACTS_BYTES = 200;

/**
 * @typedef {{ facts: Record<string, unknown>, bytes: ArrayBuffer }} Entry
 * @typedef {{ time: number, entries: Entry[] | null, passedOver: boolean }} Place
 */

/** @type {Place[]} */
const line = [];
/** @type {Record<string, number>} */
let losses = {};
let bytesSinceFlush = 0;
/** Bytes that were recorded and that the host has not yet said it has written. */
let backlog = 0;
let flushIsDue = false;

/**
 * Takes the next place in the order of records. Every place must be filled.
 * @returns {Place}
 */
export function reserve() {
  const place = { time: now(), entries: null, passedOver: false };
  line.push(place);
  return place;
}

/**
 * @param {Place} place
 * @param {Entry[]} entries
 */
export function fill(place, entries) {
  if (place.passedOver) place = reserve();
  const weight = weightOf(entries);
  // The client is never made to wait for the host.
  if (backlog + weight > settings.backlogBytes) {
    place.entries = [];
    countLoss("backlog", entries.length);
    return;
  }
  place.entries = entries;
  backlog += weight;
  bytesSinceFlush += weight;
  if (bytesSinceFlush >= BATCH_BYTES) flush(HOLD_MICROS);
  else flushSoon();
}

/** @param {"backlog" | "overlapped" | "discarded"} cause */
export function countLoss(cause, count = 1) {
  losses[cause] = (losses[cause] ?? 0) + count;
  flushSoon();
}

/** Sends all that is left, and word that nothing is missing from the end. */
export function finish({ wantsFarewell } = { wantsFarewell: false }) {
  flush(Number.MIN_SAFE_INTEGER);
  deliver({ kind: "finished", wantsFarewell });
}

/**
 * Frida disposes of a forked child's copy of the script, and a send from there crashes the child.
 * @param {object} message
 * @param {ArrayBuffer} [bytes]
 */
function deliver(message, bytes) {
  if (isForkedCopy()) Interceptor.detachAll();
  else send(message, bytes);
}

function flushSoon() {
  if (flushIsDue) return;
  flushIsDue = true;
  setTimeout(() => {
    flushIsDue = false;
    flush(HOLD_MICROS);
  }, BATCH_MILLIS);
}

/** @param {number} holdMicros */
function flush(holdMicros) {
  const oldest = now() - holdMicros;
  const held = line.findIndex((place) => place.entries === null && place.time > oldest);
  const ready = line.splice(0, held < 0 ? line.length : held);
  if (line.length > 0) flushSoon();
  bytesSinceFlush = 0;

  /** @type {Entry[]} */
  const entries = [];
  for (const place of ready) {
    place.passedOver = place.entries === null;
    for (const entry of place.entries ?? []) {
      entry.facts.time = place.time;
      entry.facts.size = entry.bytes.byteLength;
      entries.push(entry);
    }
  }
  if (entries.length === 0 && Object.keys(losses).length === 0) return;
  const records = entries.map((entry) => entry.facts);
  deliver(
    { kind: "batch", records, losses, weight: weightOf(entries) },
    join(entries.map((entry) => entry.bytes)),
  );
  losses = {};
}

/** @param {Entry[]} entries */
function weightOf(entries) {
  return entries.reduce((sum, entry) => sum + FACTS_BYTES + entry.bytes.byteLength, 0);
}

recv("written", function onWritten({ weight }) {
  backlog -= weight;
  recv("written", onWritten);
});
