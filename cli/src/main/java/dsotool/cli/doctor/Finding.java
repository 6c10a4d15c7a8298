package dsotool.cli.doctor;

import java.util.Locale;

/** The result of one check. Unless all is well, {@code detail} ends with the step that mends it. */
record Finding(String check, Status status, String detail) {
  enum Status {
    OK,

    /** Matters only for some uses. */
    NOTE,
    PROBLEM;

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static Finding ok(String check, String detail) {
    return new Finding(check, Status.OK, detail);
  }

  static Finding note(String check, String detail) {
    return new Finding(check, Status.NOTE, detail);
  }

  static Finding problem(String check, String detail) {
    return new Finding(check, Status.PROBLEM, detail);
  }
}
