// The socket calls of Windows.

import { ALL, buffersAt, gather, MSG_PEEK, NOTHING } from "./calls.js";
import { countLoss } from "./outbox.js";

/** @import { Library, SocketCall } from "./calls.js" */

const WSA_IO_PENDING = 997;
/** A receive that fails with this has still filled its buffer. */
const WSAEMSGSIZE = 10040;
const WSABUF = { sizeWord: 0, startWord: 1 };

/**
 * send, recv, sendto and recvfrom.
 * @param {{ sends: boolean, peerAt?: number }} layout
 * @returns {SocketCall}
 */
const berkeley = ({ sends, peerAt }) => ({
  sends,
  begin(args) {
    if (!sends && args[3].toInt32() & MSG_PEEK) return null;
    const buffer = { start: args[1], size: args[2].toInt32() };
    const peer = peerAt === undefined ? NULL : args[peerAt];
    return (count, error) => {
      const truncated = count < 0 && !sends && error === WSAEMSGSIZE;
      if (count < 0 && !truncated) return NOTHING;
      return [{ bytes: gather([buffer], truncated ? ALL : count), peer, truncated }];
    };
  },
});

/**
 * WSASend and WSASendTo.
 * @param {{ overlappedAt: number, peerAt?: number }} layout
 * @returns {SocketCall}
 */
const wsaSend = ({ overlappedAt, peerAt }) => ({
  sends: true,
  begin(args) {
    const buffers = buffersAt(args[1], args[2].toUInt32(), WSABUF);
    const sent = args[3];
    const peer = peerAt === undefined ? NULL : args[peerAt];
    // An overlapped send may complete, and its buffers be freed, before the call returns.
    const whole = args[overlappedAt].isNull() ? null : gather(buffers, ALL);
    return (failed, error) => {
      if (failed && error !== WSA_IO_PENDING) return NOTHING;
      const count = failed || sent.isNull() ? ALL : sent.readU32();
      return [{ bytes: whole?.slice(0, count) ?? gather(buffers, count), peer, truncated: false }];
    };
  },
});

/**
 * WSARecv and WSARecvFrom.
 * @param {{ peerAt?: number }} layout
 * @returns {SocketCall}
 */
const wsaReceive = ({ peerAt }) => ({
  sends: false,
  begin(args) {
    if (!args[4].isNull() && args[4].readU32() & MSG_PEEK) return null;
    const [array, length, received] = [args[1], args[2].toUInt32(), args[3]];
    const peer = peerAt === undefined ? NULL : args[peerAt];
    return (failed, error) => {
      const truncated = failed !== 0 && error === WSAEMSGSIZE;
      if (failed ? error === WSA_IO_PENDING : received.isNull()) {
        countLoss("overlapped");
        return NOTHING;
      }
      if (failed && !truncated) return NOTHING;
      const count = truncated ? ALL : received.readU32();
      return [{ bytes: gather(buffersAt(array, length, WSABUF), count), peer, truncated }];
    };
  },
});

/** @type {Library} */
export const winsock = {
  name: /^(ws2_32|wsock32)\.dll$/i,
  // wsock32's recvfrom, for one, calls ws2_32's WSARecvFrom.
  nests: true,
  calls: {
    send: berkeley({ sends: true }),
    sendto: berkeley({ sends: true, peerAt: 4 }),
    recv: berkeley({ sends: false }),
    recvfrom: berkeley({ sends: false, peerAt: 4 }),
    WSASend: wsaSend({ overlappedAt: 5 }),
    WSASendTo: wsaSend({ peerAt: 5, overlappedAt: 7 }),
    WSARecv: wsaReceive({}),
    WSARecvFrom: wsaReceive({ peerAt: 5 }),
  },
};
