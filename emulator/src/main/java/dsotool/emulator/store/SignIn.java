package dsotool.emulator.store;

import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A sign-in to an account of either game. It holds until the account's revision is raised. */
public record SignIn(int accountId, int revision) {
  /** {@code query} takes a JSON array of account ids, and gives each one's id and revision. */
  public static Set<SignIn> revokedAmong(List<SignIn> signIns, Store store, String query) {
    String ids = signIns.stream().map(SignIn::accountId).toList().toString();
    Set<SignIn> revoked = new HashSet<>(signIns);
    store
        .read(sql -> sql.list(query, row -> new SignIn(row.getInt(1), row.getInt(2)), ids))
        .forEach(revoked::remove);
    return revoked;
  }
}
