package dsotool.captures.pc;

import dsotool.protocol.pc.build.ClientBuild;
import java.util.IdentityHashMap;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Chooses the client build that a connection is read with. */
public final class Builds {
  private final IdentityHashMap<ClientBuild, PcGrammar> grammars = new IdentityHashMap<>();
  private final @Nullable ClientBuild named;
  private final UnaryOperator<ClientBuild> adjustment;

  /**
   * @param named null to go by each hello's version
   * @param adjustment lays the user's ids and quirks over whichever build is chosen
   */
  public Builds(@Nullable ClientBuild named, UnaryOperator<ClientBuild> adjustment) {
    this.named = named;
    this.adjustment = adjustment;
  }

  public static Builds byHello() {
    return new Builds(null, UnaryOperator.identity());
  }

  /** For a capture in which no client has named its version yet. */
  public PcGrammar usual() {
    return grammar(named != null ? named : ClientBuild.REL261);
  }

  public PcGrammar forVersion(String version) {
    return grammar(
        named != null ? named : ClientBuild.forVersion(version).orElse(ClientBuild.NEWEST));
  }

  /** Whether {@link #forVersion} has to guess. */
  public boolean isUnknown(String version) {
    return named == null && ClientBuild.forVersion(version).isEmpty();
  }

  private PcGrammar grammar(ClientBuild build) {
    return grammars.computeIfAbsent(build, base -> new PcGrammar(adjustment.apply(base)));
  }
}
