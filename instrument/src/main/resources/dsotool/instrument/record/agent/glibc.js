// The socket calls of Linux's C library.

import { buffersAt, gather, MSG_PEEK, NOTHING, wordAt } from "./calls.js";
import { countLoss } from "./outbox.js";

/** @import { Library, Outcome, SocketCall, Transfer } from "./calls.js" */

const MSG_TRUNC = 0x20;
const MSG_ERRQUEUE = 0x2000;
const IOVEC = { startWord: 0, sizeWord: 1 };
/** In words. An mmsghdr is a msghdr and then the length that was moved. */
const MSGHDR = { name: 0, iov: 2, iovlen: 3, flags: 6, moved: 7, mmsghdrSize: 8 };

/**
 * Programs that must run on an old glibc make these two by number, as Netty does.
 * @type {Partial<Record<Architecture, Record<number, string>>>}
 */
const SYSCALL_NUMBERS = {
  x64: { 299: "recvmmsg", 307: "sendmmsg" },
  arm64: { 243: "recvmmsg", 269: "sendmmsg" },
};

/** @typedef {(args: InvocationArguments, sends: boolean) => Outcome} Shape */

/**
 * @param {number} [peerAt]
 * @returns {Shape}
 */
const oneBuffer = (peerAt) => (args) => {
  const start = args[1];
  const size = args[2].toUInt32();
  const peer = peerAt === undefined ? NULL : args[peerAt];
  // Asked with MSG_TRUNC, a receive returns the datagram's length, not what fitted.
  return (count) =>
    count < 0
      ? NOTHING
      : [{ bytes: gather([{ start, size }], count), peer, truncated: count > size }];
};

/** @type {Shape} */
const vector = (args) => {
  const array = args[1];
  const length = args[2].toInt32();
  return (count) =>
    count < 0
      ? NOTHING
      : [{ bytes: gather(buffersAt(array, length, IOVEC), count), peer: NULL, truncated: false }];
};

/** @type {Shape} */
const message = (args, sends) => {
  const header = args[1];
  return (count) => (count < 0 ? NOTHING : [readMessage(header, count, sends)]);
};

/** @type {Shape} */
const messages = (args, sends) => {
  const array = args[1];
  return (count) =>
    Array.from({ length: Math.max(count, 0) }, (_, index) => {
      const header = wordAt(array, index * MSGHDR.mmsghdrSize);
      return readMessage(header, wordAt(header, MSGHDR.moved).readU32(), sends);
    });
};

/** @type {Outcome} */
const discarded = (count) => {
  if (count > 0) countLoss("discarded");
  return NOTHING;
};

/**
 * @param {NativePointer} header
 * @param {number} count
 * @param {boolean} sends
 * @returns {Transfer}
 */
function readMessage(header, count, sends) {
  const array = wordAt(header, MSGHDR.iov).readPointer();
  return {
    bytes: gather(buffersAt(array, wordAt(header, MSGHDR.iovlen).readU32(), IOVEC), count),
    peer: wordAt(header, MSGHDR.name).readPointer(),
    truncated: !sends && (wordAt(header, MSGHDR.flags).readU32() & MSG_TRUNC) !== 0,
  };
}

/**
 * @param {Shape} shape
 * @returns {SocketCall}
 */
const sending = (shape) => ({ sends: true, begin: (args) => shape(args, true) });

/**
 * @param {Shape} shape
 * @param {number} [flagsAt]
 * @returns {SocketCall}
 */
const receiving = (shape, flagsAt) => ({
  sends: false,
  begin(args, isStream) {
    const flags = flagsAt === undefined ? 0 : args[flagsAt].toInt32();
    if (flags & (MSG_PEEK | MSG_ERRQUEUE)) return null;
    // On a stream this flag throws bytes away and leaves the buffer as it was.
    return isStream && flags & MSG_TRUNC ? discarded : shape(args, false);
  },
});

/** @type {Library} */
export const glibc = {
  // Before glibc 2.34, libpthread had copies of these calls.
  name: /^lib(c|pthread)(\.so|-\d)/,
  nests: false,
  numbers: SYSCALL_NUMBERS[Process.arch],
  calls: {
    send: sending(oneBuffer()),
    sendto: sending(oneBuffer(4)),
    sendmsg: sending(message),
    sendmmsg: sending(messages),
    recv: receiving(oneBuffer(), 3),
    recvfrom: receiving(oneBuffer(4), 3),
    recvmsg: receiving(message, 2),
    recvmmsg: receiving(messages, 3),
    write: { ...sending(oneBuffer()), takesFiles: true },
    writev: { ...sending(vector), takesFiles: true },
    read: { ...receiving(oneBuffer()), takesFiles: true },
    readv: { ...receiving(vector), takesFiles: true },
  },
};
