package dsotool.emulator.console;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A player as the operator types it. {@code pc:} or {@code ps2:} before it chooses the game. */
public record PlayerName(@Nullable String game, String name) {
  private static final Pattern WITH_GAME = Pattern.compile("(pc|ps2):(.+)");

  public static PlayerName parse(String typed) {
    Matcher parts = WITH_GAME.matcher(typed);
    return parts.matches()
        ? new PlayerName(parts.group(1), parts.group(2))
        : new PlayerName(null, typed);
  }

  public boolean mayBeIn(String wanted) {
    return game == null || game.equals(wanted);
  }

  public ConsoleArguments.Mistake ambiguous() {
    return new ConsoleArguments.Mistake(
        "Both games have a player %1$s. Write pc:%1$s or ps2:%1$s.".formatted(name));
  }
}
