package dsotool.captures.pc;

import static java.util.Objects.requireNonNull;

import dsotool.captures.traffic.Captured;
import dsotool.captures.traffic.Grammar;
import dsotool.captures.traffic.Layer;
import dsotool.captures.traffic.Part;
import dsotool.captures.traffic.Reading;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Codecs;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The grammar of each build that a capture may be read under. */
public final class Grammars {
  private final BuildChoice builds;
  private final Map<Codecs, PcGrammar> made = new HashMap<>();
  private final Map<Grammar, ClientBuild> buildOf = new HashMap<>();
  private List<PcGrammar> candidates = List.of();

  public Grammars(BuildChoice builds) {
    this.builds = builds;
  }

  /** Whether it is one of the messages that hold commands. No other differs between builds. */
  public static boolean holdsCommands(Captured message) {
    int id = message.bits().firstByte();
    return message.layer() == Layer.GAME
        && (message.from() == Side.CLIENT ? id == 0x8B : id == 0x84 || id == 0x85);
  }

  /** How many commands were read to their last bit: the measure of how well a build fits. */
  public static long wholeParts(Reading reading) {
    return reading.parts().stream().filter(Part::complete).count();
  }

  public PcGrammar usual() {
    return of(builds.usual());
  }

  /** The usual one first. It is alone if the user has named a build. */
  public List<PcGrammar> candidates() {
    if (candidates.isEmpty()) {
      candidates =
          Stream.concat(
                  Stream.of(usual()),
                  ClientBuild.ALL.stream().map(build -> forVersion(build.version())))
              .distinct()
              .toList();
    }
    return candidates;
  }

  /** The grammar must be one of these. */
  public ClientBuild buildOf(Grammar grammar) {
    return requireNonNull(buildOf.get(grammar));
  }

  PcGrammar forVersion(String version) {
    return of(builds.forVersion(version));
  }

  boolean isUnknown(String version) {
    return builds.isUnknown(version);
  }

  /** Whether the user has named a build, so that no version is unknown. */
  boolean isFixed() {
    return !builds.isUnknown("");
  }

  private PcGrammar of(Codecs codecs) {
    PcGrammar grammar = made.computeIfAbsent(codecs, PcGrammar::new);
    buildOf.putIfAbsent(grammar, codecs.build());
    return grammar;
  }
}
