/* exported Address */

/** Browsers ignore or refuse changes to the history that come much faster than this. */
const MAX_WRITES = 30;
const WRITE_WINDOW_MILLIS = 10_000;
const WRITE_DELAY_MILLIS = 400;

/** Keeps the reader's place after the # of the address, for reloads, links, and Back and Forward. */
class Address {
  /** @type {number[]} when it was last written */
  writes = [];
  /** @type {{hash: string, timer: number} | undefined} */
  waiting;
  lastGesture = "";

  /** @param {() => void} onTravel is called when the reader changes the address */
  constructor(onTravel) {
    addEventListener("popstate", () => {
      this.cancel();
      this.lastGesture = "";
      onTravel();
    });
  }

  read() {
    return new URLSearchParams(location.hash.slice(1));
  }

  /**
   * Adds a step to the history.
   * @param {Record<string, string>} place
   * @param {string} [gesture] a run of the same gesture, such as typing, makes only one step
   */
  push(place, gesture = "") {
    if (gesture !== "" && gesture === this.lastGesture) {
      this.replace(place);
      return;
    }
    this.flush();
    if (hashOf(place) !== (location.hash || "#")) {
      this.lastGesture = gesture;
      history.pushState(null, "", hashOf(place));
    }
  }

  /**
   * Corrects the present step.
   * @param {Record<string, string>} place
   */
  replace(place) {
    this.cancel();
    this.waiting = { hash: hashOf(place), timer: setTimeout(() => this.flush(), WRITE_DELAY_MILLIS) };
    this.writes = this.writes.filter((time) => time > performance.now() - WRITE_WINDOW_MILLIS);
    if (this.writes.length < MAX_WRITES) {
      this.flush();
    }
  }

  flush() {
    if (this.waiting && this.waiting.hash !== (location.hash || "#")) {
      this.writes.push(performance.now());
      history.replaceState(null, "", this.waiting.hash);
    }
    this.cancel();
  }

  cancel() {
    clearTimeout(this.waiting?.timer);
    this.waiting = undefined;
  }
}

/** @param {Record<string, string>} place */
function hashOf(place) {
  return `#${new URLSearchParams(Object.entries(place).filter(([, value]) => value !== ""))}`;
}
