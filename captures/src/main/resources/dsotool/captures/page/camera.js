/* global byId */
/* exported Camera */

/**
 * @typedef {{x: number, z: number, scale: number}} Focus the world's point in the middle, and pixels to a unit
 * @typedef {{left: number, top: number, scale: number, width: number, height: number}} View
 */

const MARGIN = 44;
/** A Move's smallest step is then 32 pixels. */
const MAX_SCALE = 4096;
const DRAG_PIXELS = 4;

/** Which part of the world the map shows. The wheel and the buttons zoom it, and dragging pans it. */
class Camera {
  /** @type {Focus | undefined} none while the view fits all marks */
  focus;
  bounds = { x: { middle: 0, size: 4 }, z: { middle: 0, size: 4 } };
  /** Whether the last press became a drag, so that its click is to be ignored. */
  dragged = false;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} onChange
   */
  constructor(canvas, onChange) {
    this.canvas = canvas;
    this.onChange = onChange;
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
        this.zoom(2 ** (-pixels / 300), event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2);
      },
      { passive: false },
    );
    canvas.addEventListener("pointerdown", (event) => event.button === 0 && this.drag(event));
    byId("zoom-in").addEventListener("click", () => this.zoom(2, 0, 0));
    byId("zoom-out").addEventListener("click", () => this.zoom(0.5, 0, 0));
    byId("zoom-fit").addEventListener("click", () => this.look(undefined));
  }

  /** @param {Spot[]} spots what the whole view must hold */
  frame(spots) {
    const extent = (/** @type {"x" | "z"} */ axis) => {
      const least = spots.reduce((most, spot) => Math.min(most, spot[axis]), Infinity);
      const greatest = spots.reduce((most, spot) => Math.max(most, spot[axis]), -Infinity);
      return spots.length > 0 ? { middle: (least + greatest) / 2, size: Math.max(4, greatest - least) } : { middle: 0, size: 4 };
    };
    this.bounds = { x: extent("x"), z: extent("z") };
    this.focus = undefined;
  }

  /** @returns {Focus} */
  fitted() {
    const { x, z } = this.bounds;
    const room = (/** @type {number} */ pixels) => Math.max(1, pixels - 2 * MARGIN);
    return { x: x.middle, z: z.middle, scale: Math.min(room(this.canvas.clientWidth) / x.size, room(this.canvas.clientHeight) / z.size) };
  }

  /** @returns {View} */
  view() {
    const { x, z, scale } = this.focus ?? this.fitted();
    const { clientWidth: width, clientHeight: height } = this.canvas;
    return { left: x - width / 2 / scale, top: z - height / 2 / scale, scale, width, height };
  }

  /**
   * Zooms about a point, which is given in pixels from the middle and stays where it is.
   * @param {number} factor
   * @param {number} right
   * @param {number} down
   */
  zoom(factor, right, down) {
    const { x, z, scale: before } = this.focus ?? this.fitted();
    const scale = Math.min(MAX_SCALE, Math.max(this.fitted().scale / 8, before * factor));
    const shift = 1 / before - 1 / scale;
    this.look({ x: x + right * shift, z: z + down * shift, scale });
  }

  /** @param {PointerEvent} press */
  drag(press) {
    const { x, z, scale } = this.focus ?? this.fitted();
    const held = new AbortController();
    this.dragged = false;
    this.canvas.setPointerCapture(press.pointerId);
    const follow = (/** @type {PointerEvent} */ event) => {
      const [right, down] = [event.clientX - press.clientX, event.clientY - press.clientY];
      this.dragged ||= Math.hypot(right, down) >= DRAG_PIXELS;
      if (this.dragged) {
        this.look({ x: x - right / scale, z: z - down / scale, scale });
      }
    };
    this.canvas.addEventListener("pointermove", follow, { signal: held.signal });
    for (const end of ["pointerup", "pointercancel"]) {
      this.canvas.addEventListener(end, () => held.abort(), { signal: held.signal });
    }
  }

  /** @param {Focus | undefined} focus */
  look(focus) {
    this.focus = focus;
    this.onChange();
  }

  /** The focus as it stands in the address. */
  save() {
    return this.focus ? [this.focus.x, this.focus.z, this.focus.scale].map((value) => Number(value.toPrecision(7))).join("_") : "";
  }

  /** @param {string} saved */
  restore(saved) {
    const [x, z, scale] = saved.split("_").map(Number);
    this.focus = Number.isFinite(x + z) && scale > 0 ? { x, z, scale: Math.min(MAX_SCALE, scale) } : undefined;
  }
}
