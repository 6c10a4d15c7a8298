package dsotool.db.copy;

import java.util.Arrays;
import java.util.regex.Pattern;

/** The paths in the client's tables and bundles, which count from its {@code dlcache}. */
public final class AssetPaths {
  /** A name that no system reads as a drive, a device or a way out of its folder. */
  private static final Pattern HARMLESS =
      Pattern.compile(
          "(?i)(?!(?:con|prn|aux|nul|com\\d|lpt\\d) *(?:\\.|$))[^<>:\"|?*\\p{Cc}]{1,255}(?<![. ])");

  private static final Pattern BUNDLE = Pattern.compile("(?i).*\\.nbi?");

  private AssetPaths() {}

  /** With forward slashes, and without the {@code global/} that may stand before it. */
  public static String plain(String path) {
    return path.replace('\\', '/').replaceFirst("(?i)^global(/|$)", "").replaceFirst("/$", "");
  }

  public static boolean isHarmless(String path) {
    return Arrays.stream(path.split("/", -1)).allMatch(HARMLESS.asMatchPredicate());
  }

  /** A bundle, or the index of one. */
  static boolean isBundle(String path) {
    return BUNDLE.matcher(path).matches();
  }

  static String folderOf(String path) {
    return path.substring(0, Math.max(0, path.lastIndexOf('/')));
  }

  static String in(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }
}
