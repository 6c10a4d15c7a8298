package dsotool.instrument.frida;

import com.sun.jna.Platform;
import dsotool.instrument.InstrumentException;

/** Adds the next step to what Frida says went wrong. */
final class FridaErrors {
  private FridaErrors() {}

  /** {@code type} is the name of the Python exception's class. */
  static InstrumentException explain(String purpose, String type, String text) {
    String cause = text.strip().replaceFirst("\\.$", "").replace('\n', ' ');
    return new InstrumentException("cannot " + purpose + ": " + cause + ". " + advice(type));
  }

  private static String advice(String type) {
    return switch (type) {
      case "ExecutableNotFoundError" -> "Give --spawn the program's full path.";
      case "ExecutableNotSupportedError" ->
          "Name a program built for this system; for one on another machine, see --remote.";
      case "ProcessNotFoundError" -> "Check that it is still running.";
      case "PermissionDeniedError" ->
          Platform.isWindows()
              ? "Run dso-tool as the client's user, and as administrator if the client is."
              : "Run dso-tool as the client's user with no debugger attached, and see 'dso-tool"
                  + " doctor' for ptrace rights.";
      case "ServerNotRunningError" -> "Start frida-server there, and check --remote.";
      case "ProcessNotRespondingError", "TimedOutError" ->
          "Check that the client is neither stopped nor statically linked, then try again.";
      case "ProtocolError" -> "Use the same version of Frida on both machines.";
      default -> "Check the setup with: dso-tool doctor";
    };
  }
}
