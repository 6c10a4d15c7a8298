// Hooks a library's socket calls, and turns what they move into records.

import { NOTHING } from "./calls.js";
import { fill, reserve } from "./outbox.js";
import { settings } from "./settings.js";
import { LIFE_CYCLE, socketOf } from "./sockets.js";
import { lastError, readAddress } from "./system.js";

/**
 * @import { Library, SocketCall, Transfer } from "./calls.js"
 * @import { Entry } from "./outbox.js"
 * @import { KnownSocket } from "./sockets.js"
 */

const ports = new Set(settings.ports);
/** @type {Set<string>} */
const hookedAddresses = new Set();
/** @type {Set<ThreadId>} */
const threadsInsideACall = new Set();

/**
 * @param {Module} module
 * @param {Library} library
 */
export function hookSocketCalls(module, library) {
  for (const [name, listener] of Object.entries(LIFE_CYCLE)) hookOnce(module, name, listener);
  const hooked = Object.entries(library.calls).filter(([name, call]) =>
    hookOnce(module, name, recorder(call, library.nests)),
  );
  if (library.numbers) hookOnce(module, "syscall", byNumber(library.numbers, library.calls));
  if (hooked.length > 0) send({ kind: "sockets-hooked", name: module.name });
}

/**
 * One library may export another's function as its own.
 * @param {Module} module
 * @param {string} name
 * @param {ScriptInvocationListenerCallbacks} listener
 */
function hookOnce(module, name, listener) {
  const address = module.findExportByName(name);
  if (address === null || hookedAddresses.has(address.toString())) return false;
  hookedAddresses.add(address.toString());
  Interceptor.attach(address, listener);
  return true;
}

/**
 * @param {Record<number, string>} names
 * @param {Record<string, SocketCall>} calls
 * @returns {ScriptInvocationListenerCallbacks}
 */
function byNumber(names, calls) {
  return {
    onEnter(args) {
      const name = names[args[0].toInt32()];
      if (name === undefined) return;
      this.recorder = recorder(calls[name], false);
      this.recorder.onEnter.call(this, [args[1], args[2], args[3], args[4]]);
    },
    onLeave(result) {
      this.recorder?.onLeave.call(this, result);
    },
  };
}

/**
 * @param {SocketCall} call
 * @param {boolean} nests
 * @returns {ScriptInvocationListenerCallbacks}
 */
function recorder(call, nests) {
  return {
    onEnter(args) {
      if (threadsInsideACall.size > 0 && threadsInsideACall.has(this.threadId)) return;
      const socket = socketOf(args[0], call.takesFiles);
      if (socket === null) return;
      const outcome = call.begin(args, socket.protocol === "tcp");
      if (nests) threadsInsideACall.add(this.threadId);
      // A send takes its place now and a receive on return, so no reply precedes its request.
      this.begun = { socket, outcome, place: call.sends ? reserve() : null };
    },
    onLeave(result) {
      const begun = this.begun;
      if (begun === undefined) return;
      if (nests) threadsInsideACall.delete(this.threadId);
      const count = result.toInt32();
      /** @type {Transfer[]} */
      const moved = begun.outcome?.(count, count < 0 ? lastError(this) : 0) ?? NOTHING;
      if (moved === NOTHING && begun.place === null) return;
      fill(begun.place ?? reserve(), entriesFor(begun.socket, moved, call.sends));
    },
  };
}

/**
 * @param {KnownSocket} socket
 * @param {Transfer[]} transfers
 * @param {boolean} sent
 * @returns {Entry[]}
 */
function entriesFor(socket, transfers, sent) {
  const { local, protocol, number: handle } = socket;
  if (local === null) return [];
  const entries = [];
  for (const { bytes, peer: named, truncated } of transfers) {
    // No bytes on a stream are its end; an empty datagram is a datagram.
    if (protocol === "tcp" && bytes.byteLength === 0) continue;
    const peer = (protocol === "udp" && readAddress(named)) || socket.peer;
    if (ports.size > 0 && !ports.has(local.port) && !ports.has(peer?.port ?? 0)) continue;
    const facts = {
      kind: "payload",
      protocol,
      handle,
      localPort: local.port,
      peer,
      sent,
      truncated,
    };
    entries.push({ facts, bytes });
  }
  return entries;
}
