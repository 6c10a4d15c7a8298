// What the script asks of the operating system.

const WINDOWS = Process.platform === "windows";
const SOL_SOCKET = WINDOWS ? 0xffff : 1;
const SO_TYPE = WINDOWS ? 0x1008 : 3;
const LINUX_SO_PROTOCOL = 38;
const SOCK_STREAM = 1;
const SOCK_DGRAM = 2;
const IPPROTO_UDP = 17;
const AF_INET = 2;
const AF_INET6 = WINDOWS ? 23 : 10;
const SOCKADDR_BYTES = 128;
const MICROS_FROM_1601_TO_1970 = 11644473600e6;

/** @type {NativeFunctionOptions} */
const CALLING = {
  abi: WINDOWS && Process.arch === "ia32" ? "stdcall" : "default",
  // Keeps the script's lock, so that no other thread takes a turn or touches the scratch space.
  scheduling: "exclusive",
  exceptions: "propagate",
};
const scratch = Memory.alloc(SOCKADDR_BYTES);
const scratchLength = Memory.alloc(4);

/**
 * Binds a function on its first use, by when its library has been loaded.
 * @param {string} windowsLibrary
 * @param {string} name
 * @param {("int" | "pointer")[]} parameters
 * @returns {(...values: (number | NativePointer)[]) => number}
 */
function systemFunction(windowsLibrary, name, parameters) {
  /** @type {Function | undefined} */
  let bound;
  const find = () =>
    WINDOWS
      ? Process.getModuleByName(windowsLibrary).getExportByName(name)
      : Module.getGlobalExportByName(name);
  return (...values) => {
    bound ??= /** @type {Function} */ (new NativeFunction(find(), "int", parameters, CALLING));
    return bound(...values);
  };
}

const getsockopt = systemFunction("ws2_32.dll", "getsockopt", [
  "pointer",
  "int",
  "int",
  "pointer",
  "pointer",
]);
const getsockname = systemFunction("ws2_32.dll", "getsockname", ["pointer", "pointer", "pointer"]);
const getpeername = systemFunction("ws2_32.dll", "getpeername", ["pointer", "pointer", "pointer"]);
const fileTime = systemFunction("kernel32.dll", "GetSystemTimePreciseAsFileTime", ["pointer"]);
const timeOfDay = systemFunction("", "gettimeofday", ["pointer", "pointer"]);
const secondWord = scratch.add(WINDOWS ? 4 : Process.pointerSize);

const getpid = systemFunction("", "getpid", []);
const OWN_PID = Process.id;

/** Whether this script is the copy that a forked child inherited, which has no host. */
export function isForkedCopy() {
  return !WINDOWS && getpid() !== OWN_PID;
}

/** Microseconds since the Unix epoch; `Date` has only milliseconds. */
export function now() {
  if (WINDOWS) {
    fileTime(scratch);
    const micros = secondWord.readU32() * (2 ** 32 / 10) + scratch.readU32() / 10;
    return Math.round(micros - MICROS_FROM_1601_TO_1970);
  }
  timeOfDay(scratch, NULL);
  return scratch.readU32() * 1e6 + secondWord.readU32();
}

/**
 * The error code of the call that is returning.
 * @param {InvocationContext} invocation
 * @returns {number}
 */
export function lastError(invocation) {
  return WINDOWS ? invocation.lastError : invocation.errno;
}

/**
 * Frida's `Socket.type` will not do: it binds a socket that is still unbound.
 * @param {NativePointer} handle
 * @returns {"tcp" | "udp" | null}
 */
export function protocolOf(handle) {
  const type = option(handle, SO_TYPE);
  if (type === SOCK_STREAM) return "tcp";
  // Linux's ping and netlink sockets carry datagrams too.
  const isUdp =
    type === SOCK_DGRAM && (WINDOWS || option(handle, LINUX_SO_PROTOCOL) === IPPROTO_UDP);
  return isUdp ? "udp" : null;
}

/**
 * @param {NativePointer} handle
 * @param {number} name
 */
function option(handle, name) {
  const failed = getsockopt(handle, SOL_SOCKET, name, scratch, scratchLength.writeInt(4));
  return failed ? null : scratch.readInt();
}

/** @typedef {{ host: string, port: number }} Address The host is 4 or 16 bytes in hex. */

/** @param {NativePointer} handle */
export function localAddress(handle) {
  return getsockname(handle, scratch, scratchLength.writeInt(SOCKADDR_BYTES))
    ? null
    : readAddress(scratch);
}

/** @param {NativePointer} handle */
export function peerAddress(handle) {
  return getpeername(handle, scratch, scratchLength.writeInt(SOCKADDR_BYTES))
    ? null
    : readAddress(scratch);
}

/**
 * @param {NativePointer} sockaddr
 * @returns {Address | null} null unless it is IPv4 or IPv6
 */
export function readAddress(sockaddr) {
  if (sockaddr.isNull()) return null;
  const head = sockaddr.readU32();
  const family = head & 0xffff;
  const port = swapped(head) & 0xffff;
  if (family === AF_INET) return { host: hexAt(sockaddr.add(4)), port };
  if (family !== AF_INET6) return null;
  return { host: [8, 12, 16, 20].map((at) => hexAt(sockaddr.add(at))).join(""), port };
}

/** @param {NativePointer} word */
function hexAt(word) {
  return swapped(word.readU32()).toString(16).padStart(8, "0");
}

/** @param {number} word */
function swapped(word) {
  return ((word << 24) | ((word & 0xff00) << 8) | ((word >>> 8) & 0xff00) | (word >>> 24)) >>> 0;
}
