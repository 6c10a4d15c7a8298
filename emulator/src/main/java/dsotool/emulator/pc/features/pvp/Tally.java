package dsotool.emulator.pc.features.pvp;

/** The results of some matches. */
public record Tally(int honour, int wins, int losses, int draws, int kills, int deaths) {
  static final Tally NONE = new Tally(0, 0, 0, 0, 0, 0);

  Tally plus(Tally more) {
    return new Tally(
        honour + more.honour,
        wins + more.wins,
        losses + more.losses,
        draws + more.draws,
        kills + more.kills,
        deaths + more.deaths);
  }
}
