package dsotool.db.template;

/** What a skill or a creature summons. A value that its row leaves out is empty or 0. */
public record Summoning(String monsterId, int amount, int limit) {
  public static final Summoning UNSTATED = new Summoning("", 0, 0);

  /** With what this leaves out taken from another. */
  public Summoning or(Summoning other) {
    return new Summoning(
        monsterId.isEmpty() ? other.monsterId : monsterId,
        amount > 0 ? amount : other.amount,
        limit > 0 ? limit : other.limit);
  }
}
