// What is known of each socket, kept until its handle may have come to mean another.

import { localAddress, peerAddress, protocolOf, readAddress } from "./system.js";

/** @typedef {import("./system.js").Address} Address */

export class KnownSocket {
  /** @type {Address | null} */
  #local = null;
  /** @type {Address | null} */
  #peer = null;

  /**
   * @param {NativePointer} handle
   * @param {"tcp" | "udp"} protocol
   */
  constructor(handle, protocol) {
    this.handle = handle;
    this.number = handle.toInt32();
    this.protocol = protocol;
  }

  /** Null if this is no internet socket. Ask after a call, since the first send binds. */
  get local() {
    if (!this.#local?.port) this.#local = localAddress(this.handle);
    return this.#local;
  }

  get peer() {
    return (this.#peer ??= peerAddress(this.handle));
  }

  /**
   * Data can still be read after a reset, when the system no longer names the peer.
   * @param {NativePointer} sockaddr
   */
  connectTo(sockaddr) {
    this.#local = null;
    try {
      this.#peer = readAddress(sockaddr);
    } catch {
      this.#peer = null; // A bad pointer is for the call itself to refuse.
    }
  }
}

/** @type {Map<number, KnownSocket>} */
const known = new Map();

/**
 * @param {NativePointer} handle
 * @param {boolean} mayBeFile whether to ask anew: a handle can be closed where no hook sees it
 */
export function socketOf(handle, mayBeFile = false) {
  const number = handle.toInt32();
  let socket = known.get(number);
  if (socket && !mayBeFile) return socket;
  const protocol = protocolOf(handle);
  if (protocol === null) {
    known.delete(number);
    return null;
  }
  if (socket?.protocol !== protocol) {
    socket = new KnownSocket(ptr(number), protocol);
    known.set(number, socket);
  }
  return socket;
}

/** @param {NativePointer} handle */
function forget(handle) {
  known.delete(handle.toInt32());
}

/** @type {ScriptInvocationListenerCallbacks} */
const forgetArgument = { onEnter: (args) => forget(args[0]) };
/** @type {ScriptInvocationListenerCallbacks} */
const forgetResult = { onLeave: forget };
/** @type {ScriptInvocationListenerCallbacks} */
const notePeer = { onEnter: (args) => socketOf(args[0])?.connectTo(args[1]) };

/**
 * The calls that give a handle a new meaning.
 * @type {Record<string, ScriptInvocationListenerCallbacks>}
 */
export const LIFE_CYCLE = {
  socket: forgetResult,
  accept: forgetResult,
  accept4: forgetResult,
  dup: forgetResult,
  dup2: forgetResult,
  dup3: forgetResult,
  bind: forgetArgument,
  close: forgetArgument,
  closesocket: forgetArgument,
  connect: notePeer,
  WSAConnect: notePeer,
};
