package dsotool.bot.ps2.console;

import dsotool.bot.Violation;

/**
 * A {@code +ses}: the start of a race.
 *
 * @param dialIp where this console sends its datagrams
 */
public record RaceStart(
    String self, String host, String opponent, int dialIp, int seed, long when) {
  private static final int MAX_NAME = 31;

  static RaceStart read(ReceivedFrame push) {
    push.expect(
        "NAME", "SELF", "HOST", "OPPO", "P1", "P2", "P3", "P4", "ADDR", "FROM", "SEED", "WHEN",
        "AUTH");
    String self = push.text("SELF", MAX_NAME);
    String host = push.text("HOST", MAX_NAME);
    RaceStart session =
        new RaceStart(
            self,
            host,
            push.text("OPPO", MAX_NAME),
            push.address(self.equals(host) ? "ADDR" : "FROM"),
            push.number("SEED"),
            push.epoch("WHEN"));
    Violation.unless(session.dialIp >>> 24 != 0, () -> "+ses holds no dotted address to dial");
    Violation.unless(session.when != 0, () -> "+ses holds no time, so no result could name it");
    return session;
  }

  public boolean isHost() {
    return self.equals(host);
  }
}
