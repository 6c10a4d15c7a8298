package dsotool.instrument.frida;

import com.sun.jna.Native;
import dsotool.instrument.InstrumentException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * What a Python installation said of itself.
 *
 * @param library its shared library, if it was built with one
 * @param path its module search path
 * @param frida the version of its frida wheel
 * @param fridaError why a wheel that is there cannot be imported
 */
public record Python(
    String version,
    String executable,
    int pointerSize,
    @Nullable String library,
    List<String> path,
    @Nullable String frida,
    @Nullable String fridaError) {
  /** The wheels before it lack DeviceManager, or cannot read a command line. */
  private static final String OLDEST_FRIDA = "17.16.4";

  /** What is wrong with its frida wheel, and the step that mends it. */
  public Optional<String> fridaProblem() {
    String pip =
        (executable.contains(" ") ? '"' + executable + '"' : executable) + " -m pip install";
    if (fridaError != null) {
      return Optional.of(
          "frida cannot be imported (%s). Run: %s --force-reinstall frida"
              .formatted(fridaError, pip));
    }
    if (frida == null) {
      return Optional.of(
          "Python %s has no frida. Run: %s frida (or name a Python that has it with --python)"
              .formatted(version, pip));
    }
    if (Arrays.compare(numbersOf(frida), numbersOf(OLDEST_FRIDA)) < 0) {
      return Optional.of(
          "frida %s is too old: %s and later work. Run: %s --upgrade frida"
              .formatted(frida, OLDEST_FRIDA, pip));
    }
    return Optional.empty();
  }

  /** The library to load into this JVM. The exception says why there is none. */
  String embeddableLibrary() {
    if (library == null) {
      throw new InstrumentException("it has no shared library");
    }
    if (!Files.isRegularFile(Path.of(library))) {
      throw new InstrumentException(library + " is missing");
    }
    if (pointerSize != Native.POINTER_SIZE) {
      throw new InstrumentException(
          "it is %d-bit and Java is %d-bit".formatted(8 * pointerSize, 8 * Native.POINTER_SIZE));
    }
    return library;
  }

  private static int[] numbersOf(String version) {
    return Pattern.compile("\\d{1,9}")
        .matcher(version)
        .results()
        .mapToInt(number -> Integer.parseInt(number.group()))
        .toArray();
  }
}
