package dsotool.captures.report.sheet;

/**
 * Who served the traffic, the surest verdict first. Measuring an emulator only measures its
 * mistakes.
 */
public enum Origin {
  THIS_EMULATOR("This is dso-tool's own traffic, so it is no evidence about the real service."),
  LIKELY_THIS_EMULATOR(
      "This is likely dso-tool's own traffic, and then no evidence about the real service."),
  LIKELY_AN_EMULATOR(
      "This is likely an emulator's traffic, and then no evidence about the real service."),
  NO_SIGN("Nothing marks this as an emulator's traffic, which does not prove that it is not.");

  private final String verdict;

  Origin(String verdict) {
    this.verdict = verdict;
  }

  public String verdict() {
    return verdict;
  }
}
