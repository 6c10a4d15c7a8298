// Sees to it that the last records are sent, however the recording ends.

import { finish } from "./outbox.js";
import { isForkedCopy } from "./system.js";

const NAP_SECONDS = 0.005;
const MAX_NAPS = 600;

let disposed = false;

export function finishAtTheEnd() {
  // What a script sends while it is being unloaded may never arrive, so the host asks first.
  recv("stop", () => {
    Interceptor.detachAll();
    finish();
  });

  // Frida calls this before an exit or an exec, but only once.
  rpc.exports = {
    dispose() {
      disposed = true;
      finish();
    },
  };

  // A posix_spawn, or an exec that fails, uses up that call while the process lives on.
  if (Process.platform === "linux") {
    Interceptor.attach(Module.getGlobalExportByName("_exit"), {
      onEnter() {
        if (disposed && !isForkedCopy()) finishAndWait();
      },
    });
  }
}

function finishAndWait() {
  let taken = false;
  recv("farewell", () => (taken = true));
  finish({ wantsFarewell: true });
  for (let naps = 0; naps < MAX_NAPS && !taken; naps++) Thread.sleep(NAP_SECONDS);
}
