package dsotool.emulator.pc.saved;

import dsotool.emulator.store.Sql;
import java.sql.SQLException;

/**
 * The one owner of an account's andermant, inside a transaction. A price is first set aside under
 * the buyer, and the buyer's next save either spends it or gives it back. So no two characters can
 * spend the same balance, and a kill in between loses nothing.
 */
record AccountWallet(Sql sql, int characterId) {
  private static final String ACCOUNT = "(SELECT account_id FROM pc_character WHERE id = ?1)";

  /**
   * Gives back what was set aside, books what has been gained or spent, and returns the balance.
   */
  int settle(long gained) throws SQLException {
    sql.update(
        "UPDATE pc_account SET andermant = max(0, min(?3, andermant + ?2 + (SELECT"
            + " reserved_andermant FROM pc_character WHERE id = ?1))) WHERE id = "
            + ACCOUNT,
        characterId,
        gained,
        Integer.MAX_VALUE);
    sql.update(
        "UPDATE pc_character SET reserved_andermant = 0 WHERE id = ? AND reserved_andermant",
        characterId);
    return balance();
  }

  int balance() throws SQLException {
    return sql.number("SELECT andermant FROM pc_account WHERE id = " + ACCOUNT, characterId);
  }

  /** False if the account has less. */
  boolean reserve(int amount) throws SQLException {
    return sql.update(
                "UPDATE pc_account SET andermant = andermant - ?2 WHERE andermant >= ?2 AND id = "
                    + ACCOUNT,
                characterId,
                amount)
            > 0
        && sql.update(
                "UPDATE pc_character SET reserved_andermant = ? WHERE id = ?", amount, characterId)
            > 0;
  }
}
