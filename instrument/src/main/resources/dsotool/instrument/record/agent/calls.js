// The terms in which a socket library's calls are described.

/**
 * @typedef {{ start: NativePointer, size: number }} Buffer
 *
 * @typedef {object} Transfer One datagram, or one piece of a stream.
 * @property {ArrayBuffer} bytes
 * @property {NativePointer} peer a sockaddr, or NULL if the call names none
 * @property {boolean} truncated
 *
 * @typedef {(result: number, error: number) => Transfer[]} Outcome What a call turned out to move.
 *
 * @typedef {object} SocketCall
 * @property {boolean} sends
 * @property {boolean} [takesFiles]
 * @property {(args: InvocationArguments, isStream: boolean) => Outcome | null} begin
 *   Keeps what it needs of `args`, which are gone on return. Null passes over the call.
 *
 * @typedef {object} Library
 * @property {RegExp} name
 * @property {boolean} nests whether its calls go through other socket calls
 * @property {Record<string, SocketCall>} calls
 * @property {Record<number, string>} [numbers] the calls that are also made through `syscall`
 */

export const MSG_PEEK = 2;

/** A count with no bound. In Frida's Windows wheels up to 17.22, `Infinity` is NaN. */
export const ALL = Number.MAX_SAFE_INTEGER;

/** @type {Transfer[]} */
export const NOTHING = [];

/**
 * Copies the first `count` bytes, or all if the buffers hold fewer.
 * @param {Buffer[]} buffers
 * @param {number} count
 * @returns {ArrayBuffer}
 */
export function gather(buffers, count) {
  const parts = [];
  for (const { start, size } of buffers) {
    const taken = Math.min(size, count);
    if (taken > 0) parts.push(/** @type {ArrayBuffer} */ (start.readByteArray(taken)));
    count -= taken;
  }
  return parts.length === 1 ? parts[0] : join(parts);
}

/** @param {ArrayBuffer[]} parts */
export function join(parts) {
  const whole = new Uint8Array(parts.reduce((sum, part) => sum + part.byteLength, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(new Uint8Array(part), at);
    at += part.byteLength;
  }
  return whole.buffer;
}

/**
 * Reads an array of structures that are two words long: iovec and WSABUF.
 * @param {NativePointer} array
 * @param {number} count
 * @param {{ startWord: number, sizeWord: number }} layout
 * @returns {Buffer[]}
 */
export function buffersAt(array, count, { startWord, sizeWord }) {
  return Array.from({ length: count }, (_, index) => ({
    start: wordAt(array, 2 * index + startWord).readPointer(),
    size: wordAt(array, 2 * index + sizeWord).readU32(),
  }));
}

/**
 * @param {NativePointer} structure
 * @param {number} index
 */
export function wordAt(structure, index) {
  return structure.add(index * Process.pointerSize);
}
