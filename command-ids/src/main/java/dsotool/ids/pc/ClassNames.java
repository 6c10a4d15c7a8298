package dsotool.ids.pc;

/** The parts of a C++ class name such as {@code Commands::HitCommand}. */
final class ClassNames {
  private static final String SEPARATOR = "::";

  private ClassNames() {}

  static String bare(String qualified) {
    int separator = lastSeparator(qualified);
    return separator < 0 ? qualified : qualified.substring(separator + SEPARATOR.length());
  }

  /** Empty for a class that has none. */
  static String namespace(String qualified) {
    return qualified.substring(0, Math.max(0, lastSeparator(qualified)));
  }

  static boolean soundsLikeCommand(String name) {
    return name.endsWith("Command");
  }

  private static int lastSeparator(String qualified) {
    int templateArguments = qualified.indexOf('<');
    return qualified.lastIndexOf(
        SEPARATOR, templateArguments < 0 ? qualified.length() : templateArguments);
  }
}
