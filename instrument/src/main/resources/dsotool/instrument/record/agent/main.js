// Runs inside the client. It only observes: no argument, buffer, result or error code is changed.

import { finishAtTheEnd } from "./ending.js";
import { hookFunctions } from "./functions.js";
import { glibc } from "./glibc.js";
import { settings } from "./settings.js";
import { traceCommands } from "./trace.js";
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

if (settings.trace) traceCommands(settings.trace);
finishAtTheEnd();
send({ kind: "ready" });
