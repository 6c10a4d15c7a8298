package dsotool.cli.doctor;

import java.util.Locale;

/** The result of one check. Unless all is well, {@code detail} ends with the step that mends it. */
record CheckResult(String check, Status status, String detail) {
  enum Status {
    OK,

    /** Matters only for some uses. */
    NOTE,
    PROBLEM;

    String key() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  static CheckResult ok(String check, String detail) {
    return new CheckResult(check, Status.OK, detail);
  }

  static CheckResult note(String check, String detail) {
    return new CheckResult(check, Status.NOTE, detail);
  }

  static CheckResult problem(String check, String detail) {
    return new CheckResult(check, Status.PROBLEM, detail);
  }
}
