package dsotool.instrument.frida;

import dsotool.instrument.InstrumentException;

/** The process that drives Frida has died. Frida aborts on some systems when it injects. */
public final class FridaCrash extends InstrumentException {
  FridaCrash(String lastWords, Exception cause) {
    super(
        "Frida has crashed"
            + (lastWords.isEmpty() ? "" : " (" + lastWords + ")")
            + ". Try another version of it with pip; 17.25 is known to abort on Windows 10.",
        cause);
  }
}
