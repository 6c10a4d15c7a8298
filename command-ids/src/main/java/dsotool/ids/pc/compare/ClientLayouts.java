package dsotool.ids.pc.compare;

import static java.util.Objects.requireNonNull;

import dsotool.ids.InputFile;
import dsotool.ids.pc.ClientIds;
import dsotool.ids.pc.FoundCommand;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.decoder.Calibration;
import dsotool.ids.pc.decoder.Runner;
import dsotool.ids.pc.decoder.Unresolved;
import dsotool.ids.pc.infer.Recovery;
import dsotool.ids.pc.pe.PeHeaders;
import dsotool.ids.pc.x86.Program;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.LayoutFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The layouts that a client's executable states, beside the known ones.
 *
 * @param ids its commands, with whether their decoders read an actor
 * @param build the built-in build that it is closest to
 * @param quirks those that its decoders settle
 * @param verdicts in the order of their ids
 */
public record ClientLayouts(
    List<CommandId> ids, String build, Map<Quirk, Boolean> quirks, List<Verdict> verdicts) {
  static final List<Quirk> ON_THE_WIRE = List.of(Quirk.EMBLEM, Quirk.MARKER);

  /** Over ten times what a test client of 371 commands takes. */
  private static final long MAX_STEPS = 1_000_000_000;

  /** How many of the known layouts came out the same. The two that calibrate are left out. */
  public record Trust(int same, int different, int unresolved) {
    /** A few differences are a new build. Many mean that the method has failed on this file. */
    public static final int ENOUGH_PERCENT = 80;

    public int known() {
      return same + different + unresolved;
    }

    public int percent() {
      return known() == 0 ? 0 : 100 * same / known();
    }

    public boolean suffices() {
      return percent() >= ENOUGH_PERCENT;
    }
  }

  /**
   * Interprets every command's decoder.
   *
   * @throws Unresolved if calibration fails
   */
  public static ClientLayouts recover(InputFile file, ClientIds scanned, ScanOptions options) {
    Program program = new Program(PeHeaders.parse(file));
    List<Runner> runners =
        Calibration.of(program, scanned, options).stream()
            .map(convention -> new Runner(program, convention))
            .toList();
    Map<String, FoundCommand> classes = new HashMap<>();
    scanned
        .commands()
        .forEach(
            found -> {
              classes.putIfAbsent(found.name(), found);
              classes.put(found.qualified(), found);
            });
    List<CommandId> ids = new ArrayList<>();
    Map<CommandId, CommandComparison> recovered = new HashMap<>();
    Map<CommandId, String> reasons = new HashMap<>();
    for (CommandId listed : scanned.table()) {
      try {
        if (runners.stream().mapToLong(Runner::steps).sum() > MAX_STEPS) {
          throw new Unresolved("the commands before it have used up the limit on steps");
        }
        CommandComparison command =
            new CommandComparison(
                CommandDefinition.shortName(listed.name()),
                listed.id(),
                Recovery.of(runners, requireNonNull(classes.get(listed.name())).vtable()));
        ids.add(new CommandId(listed.name(), listed.id(), command.hasActor()));
        recovered.put(ids.get(ids.size() - 1), command);
      } catch (Unresolved e) {
        ids.add(listed);
        reasons.put(listed, e.getMessage());
      }
    }
    Map<ClientBuild, Integer> costs = new LinkedHashMap<>();
    for (ClientBuild build : variants(ids)) {
      costs.put(
          build, recovered.values().stream().mapToInt(command -> command.costIn(build)).sum());
    }
    List<ClientBuild> builds =
        costs.keySet().stream().sorted(Comparator.comparing(costs::get)).toList();
    List<Verdict> verdicts =
        ids.stream()
            .map(id -> verdictOf(id, recovered.get(id), String.valueOf(reasons.get(id)), builds))
            .toList();
    return new ClientLayouts(
        List.copyOf(ids), builds.get(0).name(), settledQuirks(builds, costs), verdicts);
  }

  public Trust trust() {
    List<Verdict.Status> known =
        verdicts.stream()
            .filter(
                verdict ->
                    verdict.isKnown()
                        && !Set.of(Calibration.ONE_WORD, Calibration.ONE_TEXT)
                            .contains(verdict.name()))
            .map(Verdict::status)
            .toList();
    int same = Collections.frequency(known, Verdict.Status.SAME);
    int unresolved = Collections.frequency(known, Verdict.Status.UNRESOLVED);
    return new Trust(same, known.size() - same - unresolved, unresolved);
  }

  /** The closest build with this client's ids and quirks, and its layouts where they differ. */
  public ClientBuild toBuild() {
    ClientBuild result = ClientBuild.named(build).orElseThrow().withCommands(ids);
    for (Map.Entry<Quirk, Boolean> quirk : quirks.entrySet()) {
      result = result.with(quirk.getKey(), quirk.getValue());
    }
    String changed =
        verdicts.stream()
            .filter(Verdict::replacesBuiltIn)
            .map(Verdict::layout)
            .collect(Collectors.joining());
    return result.withLayouts(List.of(LayoutFile.parse("the client's layouts", changed)));
  }

  /**
   * Each build with each setting of the quirks. Among equals, the one with this client's ids leads.
   */
  private static List<ClientBuild> variants(List<CommandId> ids) {
    Stream<ClientBuild> builds =
        ClientBuild.ALL.stream()
            .sorted(
                Comparator.comparingLong(
                    build ->
                        ids.stream()
                            .filter(
                                id ->
                                    build
                                        .commands()
                                        .named(id.name())
                                        .filter(own -> own.id() == id.id())
                                        .isEmpty())
                            .count()))
            .map(build -> build.withCommands(ids));
    for (Quirk quirk : ON_THE_WIRE) {
      builds = builds.flatMap(build -> Stream.of(build, build.with(quirk, false)));
    }
    return builds.toList();
  }

  private static Map<Quirk, Boolean> settledQuirks(
      List<ClientBuild> builds, Map<ClientBuild, Integer> costs) {
    ClientBuild best = builds.get(0);
    Map<Quirk, Boolean> settled = new EnumMap<>(Quirk.class);
    for (Quirk quirk : ON_THE_WIRE) {
      if (builds.stream()
          .noneMatch(
              other ->
                  other.has(quirk) != best.has(quirk)
                      && Objects.equals(costs.get(other), costs.get(best)))) {
        settled.put(quirk, best.has(quirk));
      }
    }
    return settled;
  }

  private static Verdict verdictOf(
      CommandId id,
      @Nullable CommandComparison recovered,
      String reason,
      List<ClientBuild> builds) {
    String why = reason;
    if (recovered != null) {
      try {
        return recovered.verdict(builds);
      } catch (Unresolved e) {
        why = String.valueOf(e.getMessage());
      }
    }
    String name = CommandDefinition.shortName(id.name());
    boolean isKnown =
        Stream.of(Side.values())
            .anyMatch(side -> builds.get(0).layouts().command(name, side).isPresent());
    return new Verdict(
        name,
        id.id(),
        Verdict.Status.UNRESOLVED,
        isKnown,
        List.of(Character.toUpperCase(why.charAt(0)) + why.substring(1) + "."),
        "",
        false);
  }
}
