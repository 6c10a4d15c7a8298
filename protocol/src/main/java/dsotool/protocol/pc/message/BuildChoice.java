package dsotool.protocol.pc.message;

import dsotool.protocol.pc.build.ClientBuild;
import java.util.HashMap;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Picks the build that a client speaks. Use it from any thread. */
public final class BuildChoice {
  public static final BuildChoice BY_HELLO = new BuildChoice(null, UnaryOperator.identity());

  private final @Nullable ClientBuild fixed;
  private final UnaryOperator<ClientBuild> adjustment;
  private final Map<String, Codecs> codecs = new HashMap<>();

  /**
   * Makes a choice.
   *
   * @param fixed the build for every client, or null to go by the hello
   * @param adjustment lays the user's ids and quirks over whichever build is picked
   */
  public BuildChoice(@Nullable ClientBuild fixed, UnaryOperator<ClientBuild> adjustment) {
    this.fixed = fixed;
    this.adjustment = adjustment;
  }

  /** For the hello itself, which is the same in every build. */
  public Codecs usual() {
    return codecsOf(fixed != null ? fixed : ClientBuild.REL261);
  }

  public Codecs forVersion(String version) {
    return codecsOf(
        fixed != null ? fixed : ClientBuild.forVersion(version).orElse(ClientBuild.NEWEST));
  }

  /** Whether {@link #forVersion} has to guess. */
  public boolean isUnknown(String version) {
    return fixed == null && ClientBuild.forVersion(version).isEmpty();
  }

  private synchronized Codecs codecsOf(ClientBuild build) {
    return codecs.computeIfAbsent(build.name(), name -> Codecs.of(adjustment.apply(build)));
  }
}
