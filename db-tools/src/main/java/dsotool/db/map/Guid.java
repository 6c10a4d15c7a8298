package dsotool.db.map;

import java.util.HexFormat;

/** The 16 bytes by which the client finds an object in its own copy of the map. */
public record Guid(String hex) {
  public static final Guid NONE = of(new byte[16]);

  public static Guid of(byte[] bytes) {
    return new Guid(HexFormat.of().formatHex(bytes));
  }

  public byte[] bytes() {
    return HexFormat.of().parseHex(hex);
  }
}
