package dsotool.cli;

import dsotool.instrument.launch.WindowsWords;
import java.nio.charset.Charset;

/**
 * On Windows, Java gets its arguments in the system's code page, which turns other letters into
 * question marks or look-alikes. So the launcher also passes them in a variable.
 */
final class WindowsArguments {
  private WindowsArguments() {}

  /** Java's own are kept where they are whole, since it has expanded their wildcards. */
  static String[] restore(String[] fromJava) {
    String typed = System.getenv("DSO_TOOL_ARGUMENTS");
    return typed == null
            || Charset.forName(System.getProperty("sun.jnu.encoding")).newEncoder().canEncode(typed)
        ? fromJava
        : WindowsWords.split(typed).map(words -> words.toArray(String[]::new)).orElse(fromJava);
  }
}
