// Hooks the client's own functions, each named by its offset in a module.

import { fill, reserve } from "./outbox.js";
import { settings } from "./settings.js";

/** @import { FunctionHook } from "./settings.js" */

const MAX_FRAMES = 24;

/** @param {Module} module */
export function hookFunctions(module) {
  for (const hook of settings.hooks) {
    if (hook.module.toLowerCase() !== module.name.toLowerCase()) continue;
    try {
      Interceptor.attach(codeAt(module, hook.offset), recorder(hook));
      send({ kind: "function-hooked", name: hook.name });
    } catch (error) {
      send({
        kind: "function-refused",
        name: hook.name,
        reason: /** @type {Error} */ (error).message,
      });
    }
  }
}

/**
 * @param {Module} module
 * @param {number} offset
 */
function codeAt(module, offset) {
  const address = module.base.add(offset);
  if (offset >= module.size || !Process.findRangeByAddress(address)?.protection.includes("x")) {
    throw new Error(`0x${offset.toString(16)} is outside the code of ${module.name}`);
  }
  return address;
}

/**
 * @param {FunctionHook} hook
 * @returns {ScriptInvocationListenerCallbacks}
 */
function recorder(hook) {
  /**
   * @this {InvocationContext}
   * @param {InvocationArguments} args
   */
  function onEnter(args) {
    const bits = hook.bitsArgument === null ? null : args[hook.bitsArgument].toUInt32();
    if (bits !== null && bits < hook.minBits) return;
    const facts = {
      kind: "call",
      name: hook.name,
      thread: this.threadId,
      args: Array.from({ length: hook.argumentCount }, (_, index) => args[index].toString()),
      bits,
      frames: hook.backtrace ? backtrace(this.context) : [],
    };
    const source = hook.dumpArgument === null ? null : args[hook.dumpArgument];
    const length = bits === null ? hook.dumpLength : Math.min(hook.dumpLength, Math.ceil(bits / 8));
    /** @param {string | null} result */
    const record = (result) => {
      const bytes = source && readIfMapped(source, length);
      const entry = {
        facts: { ...facts, result, dumped: bytes !== null },
        bytes: bytes ?? new ArrayBuffer(0),
      };
      fill(reserve(), [entry]);
    };
    if (hook.onReturn) this.record = record;
    else record(null);
  }
  // Watching a return changes the stack that the function sees, so it is done only when asked.
  if (!hook.onReturn) return { onEnter };
  return {
    onEnter,
    onLeave(result) {
      this.record?.(result.toString());
    },
  };
}

/**
 * The argument may be no pointer at all.
 * @param {NativePointer} start
 * @param {number} length
 */
function readIfMapped(start, length) {
  try {
    return start.readVolatile(length);
  } catch {
    return null;
  }
}

/** @param {CpuContext} context */
function backtrace(context) {
  return Thread.backtrace(context, Backtracer.ACCURATE)
    .slice(0, MAX_FRAMES)
    .map((address) => {
      const module = Process.findModuleByAddress(address);
      return module ? `${module.name}+${address.sub(module.base)}` : address.toString();
    });
}
