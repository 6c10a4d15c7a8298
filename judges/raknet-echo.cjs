// @ts-check
// The stock C++ RakNet as an echoing peer on loopback: raknet-echo.cjs client|server PORT
// The client leaves at a message that starts with 0xFF. The server runs until it is ended.
"use strict";

const path = require("node:path");

const PREBUILT = new Map([
  ["linux", "linux-5-x64"],
  ["darwin", "darwin-21-x64"],
  ["win32", "win32-10-x64"],
]);
const FIRST_APPLICATION_ID = 0x82;
const IMMEDIATE = 0;
const RELIABLE_ORDERED = 3;
const LIFETIME_MS = 120_000;
const OPTIONS = { protocolVersion: 5, maxConnections: 512 };

// The package's own wrapper drops ids below 0x86, so the addon is loaded directly.
const native = require(
  path.join(
    __dirname,
    "node_modules/raknet-native/prebuilds",
    PREBUILT.get(process.platform) ?? process.platform,
    "node-raknet.node",
  ),
);

/** @param {ArrayBuffer} message */
function isForApplication(message) {
  return new Uint8Array(message)[0] >= FIRST_APPLICATION_ID;
}

/** @param {number} port */
function runClient(port) {
  const client = new native.RakClient("127.0.0.1", port, OPTIONS);
  client.listen((/** @type {ArrayBuffer[]} */ messages) => {
    for (const message of messages) {
      if (new Uint8Array(message)[0] === 0xff) {
        client.close();
        process.exit(0);
      } else if (isForApplication(message)) {
        client.send(message.slice(0), IMMEDIATE, RELIABLE_ORDERED, 0, false);
        console.log(`echoed ${message.byteLength}`);
      }
    }
  }, client);
  client.connect(client);
}

/** @param {number} port */
function runServer(port) {
  const server = new native.RakServer("127.0.0.1", port, OPTIONS);
  server.listen((/** @type {[ArrayBuffer, string][]} */ packets) => {
    for (const [message, address] of packets) {
      if (isForApplication(message)) {
        const [host, from] = address.split("/");
        server.send(host, Number(from), message.slice(0), IMMEDIATE, RELIABLE_ORDERED, 0, false);
      }
    }
  });
  console.log("ready");
}

setTimeout(() => process.exit(1), LIFETIME_MS);
(process.argv[2] === "server" ? runServer : runClient)(Number(process.argv[3]));
