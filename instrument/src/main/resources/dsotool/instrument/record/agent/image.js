// Finds a Windows executable in memory, whether the system loaded it or a program such as Wine did.

const PROT_EXEC = 4;

/**
 * Offers each place where the file begins, now and later, until one is taken.
 * @param {string} fileName
 * @param {(base: NativePointer) => boolean} take
 */
export function findImage(fileName, take) {
  /** @param {string} path */
  const isMeant = (path) => path.split(/[\\/]/).pop()?.toLowerCase() === fileName.toLowerCase();

  if (Process.platform === "windows") {
    Process.attachModuleObserver({
      onAdded(module) {
        if (isMeant(module.name)) take(module.base);
      },
    });
    return;
  }

  const look = () =>
    Process.enumerateRanges("r--").some(({ base, file }) => file?.offset === 0 && isMeant(file.path) && take(base));
  if (look()) return;

  // A loader makes code executable once it is in place, and before any of it runs.
  let taken = false;
  const watcher = Interceptor.attach(Module.getGlobalExportByName("mprotect"), {
    onEnter(args) {
      this.makesCode = (args[2].toInt32() & PROT_EXEC) !== 0;
    },
    onLeave() {
      if (taken || !this.makesCode) return;
      taken = look();
      if (taken) watcher.detach();
    },
  });
}
