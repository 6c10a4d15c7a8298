package dsotool.ids.pc.compare;

import dsotool.ids.InputFile;
import dsotool.ids.pc.ClientScanner;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.testing.DecoderClient;
import dsotool.ids.pc.testing.FixtureCommand;
import dsotool.protocol.Side;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.Layouts;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Shape;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What was recovered from a fixture, marked against the fixture's own truth. */
public record Score(
    ClientLayouts found,
    int regular,
    List<String> unresolvedRegular,
    List<String> unresolvedIrregular,
    List<String> wrong) {
  private static final int MESSAGES = 60;

  public static ClientLayouts recover(DecoderClient client) {
    InputFile file = InputFile.read(client.executable());
    return ClientLayouts.recover(
        file, ClientScanner.scan(file, ScanOptions.USUAL), ScanOptions.USUAL);
  }

  public static Score of(DecoderClient client, ClientLayouts found) {
    // Only what was written, so that no built-in layout can stand in for a missing one.
    ClientBuild recovered =
        new ClientBuild(
                "recovered",
                "",
                ClientBuild.REL261.commands().overlaidWith(found.ids()),
                Layouts.NONE,
                Set.of(),
                Set.of())
            .withLayouts(List.of(LayoutFile.parse("recovered", LayoutsReport.layoutsFile(found))));
    Map<Side, Dissector> ours = dissectors(recovered);
    Map<Side, Dissector> truth = dissectors(client.trueBuild());
    List<String> regular = new ArrayList<>();
    List<String> irregular = new ArrayList<>();
    List<String> wrong = new ArrayList<>();
    for (FixtureCommand command : client.commands()) {
      Verdict verdict =
          found.verdicts().stream()
              .filter(each -> each.name().equals(command.name()))
              .findFirst()
              .orElseThrow();
      String label = command.name() + (command.shape() == null ? "" : " " + command.shape());
      if (verdict.status() == Verdict.Status.UNRESOLVED) {
        (command.kind() == FixtureCommand.Kind.IRREGULAR ? irregular : regular)
            .add(label + ": " + verdict.notes());
      } else if (!client.messages(command, MESSAGES).stream()
          .allMatch(
              message ->
                  isExact(
                      ours.get(command.sender()).message(message),
                      command.layout() == null
                          ? null
                          : truth.get(command.sender()).message(message)))) {
        wrong.add(label + "\n" + verdict.layout() + "is truly\n" + command.layout());
      }
    }
    int count =
        (int)
            client.commands().stream()
                .filter(command -> command.kind() != FixtureCommand.Kind.IRREGULAR)
                .count();
    return new Score(found, count, regular, irregular, wrong);
  }

  /**
   * A u64 may be read in halves and a vector at once, so edges need agree only to the nearest such.
   */
  private static boolean isExact(Dissection ours, Dissection truth) {
    if (!ours.complete() || truth == null) {
      return ours.complete();
    }
    Set<Integer> edges = truth.root().walk().map(Field::offset).collect(Collectors.toSet());
    Set<Integer> ourEdges = ours.root().walk().map(Field::offset).collect(Collectors.toSet());
    return ourEdges.stream()
            .allMatch(
                edge ->
                    edges.contains(edge)
                        || truth
                            .root()
                            .walk()
                            .anyMatch(
                                field ->
                                    field.shape() == Shape.VALUE
                                        && field.width() >= Long.SIZE
                                        && field.offset() < edge
                                        && edge < field.end()))
        && ours.root()
            .walk()
            .filter(
                field ->
                    field.shape() == Shape.VALUE
                        && field.value() instanceof Number
                        && field.width() < Long.SIZE)
            .allMatch(
                field ->
                    IntStream.range(field.offset() + 1, field.end()).noneMatch(edges::contains));
  }

  private static Map<Side, Dissector> dissectors(ClientBuild build) {
    return Arrays.stream(Side.values())
        .collect(
            Collectors.toMap(side -> side, side -> new Dissector(new MessageCodec(build, side))));
  }
}
