package dsotool.cli.io;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;

/** A console is written in its own encoding, and a file or a pipe in UTF-8. */
public final class ConsoleCharset {
  public static final Charset STDOUT = of("stdout");
  public static final Charset STDERR = of("stderr");

  private ConsoleCharset() {}

  /** Java 17 names a console's encoding alone. Later ones name the system's for all else. */
  private static Charset of(String stream) {
    String name =
        System.getProperty("sun." + stream + ".encoding", System.getProperty(stream + ".encoding"));
    return name == null
            || name.equals(System.getProperty("native.encoding"))
            || !Charset.isSupported(name)
        ? UTF_8
        : Charset.forName(name);
  }
}
