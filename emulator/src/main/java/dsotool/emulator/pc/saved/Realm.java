package dsotool.emulator.pc.saved;

import dsotool.db.GameData;

/** Characters of the sample world are kept apart from those of a real client's data. */
public final class Realm {
  public static final String CLIENT = "client";

  private Realm() {}

  public static String of(GameData data) {
    return data.isSample() ? "sample" : CLIENT;
  }
}
