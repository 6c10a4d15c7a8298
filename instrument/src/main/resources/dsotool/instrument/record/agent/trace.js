// Notes how wide each read of a command's decoder is. It never looks at what was read.

import { findImage } from "./image.js";
import { fill, reserve } from "./outbox.js";

/** @import { TracePlan, TracedCommand } from "./settings.js" */
/** @typedef {{ widths: number[], failedRead: number, reading: boolean }} OpenTrace */

/** The same as `CommandTrace.MAX_READS`. */
const MAX_READS = 200_000;
const VTABLE_SLOTS = 32;
const MAX_JUMPS = 16;
const JMP_REL32 = 0xe9;

/** @type {Map<number, OpenTrace>} */
const openByThread = new Map();

/** @param {TracePlan} plan */
export function traceCommands(plan) {
  if (Process.arch !== "x64") return;
  findImage(plan.executable, (base) => {
    // The offsets of another build would put hooks in the middle of instructions.
    const isSameBuild = plan.commands.every((command) => vtableHolds(base, command));
    send({ kind: "trace-status", ...(isSameBuild ? hookAll(base, plan) : { state: "OTHER_BUILD" }) });
    return isSameBuild;
  });
}

/**
 * @param {NativePointer} base
 * @param {TracedCommand} command
 */
function vtableHolds(base, { vtable, decode }) {
  for (let slot = 0; slot < VTABLE_SLOTS; slot++) {
    if (leadsTo(pointerAt(base.add(vtable + 8 * slot)), base.add(decode))) return true;
  }
  return false;
}

/**
 * A slot may hold a jump to its function.
 * @param {NativePointer} code
 * @param {NativePointer} wanted
 */
function leadsTo(code, wanted) {
  for (let jumps = 0; jumps < MAX_JUMPS && !code.equals(wanted); jumps++) {
    if (pointerAt(code).and(0xff).toInt32() !== JMP_REL32) return false;
    code = code.add(5 + code.add(1).readS32());
  }
  return code.equals(wanted);
}

/**
 * @param {NativePointer} base
 * @param {TracePlan} plan
 */
function hookAll(base, { commands, readBits, readBytes }) {
  const readsHooked =
    hook(base.add(readBits), readWatcher(1)) && (readBytes === null || hook(base.add(readBytes), readWatcher(8)));
  if (!readsHooked) return { state: "READS_REFUSED" };

  const byVtable = new Map(commands.map((command) => [base.add(command.vtable).toString(), command]));
  const offsets = [...new Set(commands.flatMap(({ decode, trailer }) => [decode, trailer ?? decode]))];
  const hooked = offsets.filter((offset) => hook(base.add(offset), decoderWatcher(offset, byVtable))).length;
  return { state: "TRACING", hooked, refused: offsets.length - hooked };
}

/**
 * Frida refuses a function that is too short for its jump.
 * @param {NativePointer} address
 * @param {ScriptInvocationListenerCallbacks} callbacks
 */
function hook(address, callbacks) {
  try {
    Interceptor.attach(address, callbacks);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {number} offset
 * @param {Map<string, TracedCommand>} byVtable
 * @returns {ScriptInvocationListenerCallbacks}
 */
function decoderWatcher(offset, byVtable) {
  return {
    onEnter() {
      // A derived class calls its base.
      if (openByThread.has(this.threadId)) return;
      // Linkers merge equal functions, so only the object says which command this is, if any.
      const command = byVtable.get(pointerAt(registers(this).rcx).toString());
      if (command?.decode !== offset && command?.trailer !== offset) return;
      this.command = command;
      openByThread.set(this.threadId, { widths: [], failedRead: -1, reading: false });
    },
    onLeave(result) {
      const trace = this.command && openByThread.get(this.threadId);
      if (!trace) return;
      openByThread.delete(this.threadId);
      const { id, name, decode } = /** @type {TracedCommand} */ (this.command);
      const accepted = (result.toInt32() & 0xff) !== 0;
      const isTrailer = offset !== decode;
      // A trailer that does nothing is also the function that writes none.
      if (isTrailer && accepted && trace.widths.length === 0) return;
      const facts = { kind: "trace", thread: this.threadId, id, name, isTrailer, failedRead: trace.failedRead, accepted };
      fill(reserve(), [{ facts, bytes: Int32Array.from(trace.widths).buffer }]);
    },
  };
}

/**
 * @param {number} unitBits what the function's count is of
 * @returns {ScriptInvocationListenerCallbacks}
 */
function readWatcher(unitBits) {
  return {
    onEnter() {
      const trace = openByThread.get(this.threadId);
      // One read function may call the other.
      if (!trace || trace.reading) return;
      trace.reading = true;
      this.trace = trace;
      this.count = registers(this).r8.toInt32();
    },
    onLeave(result) {
      const trace = /** @type {OpenTrace | undefined} */ (this.trace);
      if (!trace) return;
      trace.reading = false;
      if (this.count <= 0 || trace.widths.length >= MAX_READS) return;
      // The result is a bool in the low byte, or the count that was read.
      const succeeded = (result.toInt32() & 0xff) !== 0 || result.toInt32() === this.count;
      if (!succeeded && trace.failedRead < 0) trace.failedRead = trace.widths.length;
      trace.widths.push(Math.min(this.count * unitBits, 2 ** 31 - 1));
    },
  };
}

/**
 * Frida's `args` follow the host's convention, which under Wine is not Microsoft's.
 * @param {InvocationContext} call
 */
function registers(call) {
  return /** @type {X64CpuContext} */ (call.context);
}

/**
 * A merged function may be called with anything in place of an object.
 * @param {NativePointer} address
 */
function pointerAt(address) {
  try {
    return address.readPointer();
  } catch {
    return NULL;
  }
}
