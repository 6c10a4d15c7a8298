// Runs inside the client. It only observes: no argument, buffer, result or error code is changed.

import { hookFunctions } from "./functions.js";
import { glibc } from "./glibc.js";
import { finish } from "./outbox.js";
import { hookSocketCalls } from "./traffic.js";
import { winsock } from "./winsock.js";

// A program that has only just been spawned may not have loaded its socket library yet.
Process.attachModuleObserver({
  onAdded(module) {
    for (const library of [glibc, winsock]) {
      if (library.name.test(module.name)) hookSocketCalls(module, library);
    }
    hookFunctions(module);
  },
});

send({ kind: "ready" });

// What a script sends while it is being unloaded may never arrive, so the host asks first.
recv("stop", () => {
  Interceptor.detachAll();
  finish();
});

// Frida calls this just before the process exits.
rpc.exports = { dispose: finish };
