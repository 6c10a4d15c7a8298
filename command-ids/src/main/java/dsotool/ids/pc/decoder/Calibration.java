package dsotool.ids.pc.decoder;

import dsotool.ids.pc.ClientIds;
import dsotool.ids.pc.ScanOptions;
import dsotool.ids.pc.x86.Program;
import dsotool.protocol.pc.layout.CommandDefinition;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Learns a client's {@link Convention} from two commands whose layouts never change. */
public final class Calibration {
  /** It has one {@code u32}. */
  public static final String ONE_WORD = "ActorRequest";

  /** It starts with a string. */
  public static final String ONE_TEXT = "SwitchMap";

  private static final int TEXT_BYTES = 5;
  private static final int MAX_TRAILERS_TRIED = 64;

  private Calibration() {}

  /**
   * Runs the two decoders. Where they leave open what reading bytes returns, there is a convention
   * for each answer.
   *
   * @throws Unresolved if they are missing, or do not read as they should
   */
  public static List<Convention> of(Program program, ClientIds ids, ScanOptions options) {
    if (program.image().pointerSize() != Long.BYTES) {
      throw new Unresolved("it is the 32-bit client. Name dro_client64.exe");
    }
    int decodeSlot = options.idSlot() + 2;
    long oneWord = vtableOf(ONE_WORD, ids);
    int none = Convention.UNKNOWN;
    OtherSlot first =
        otherSlot(program, new Convention(decodeSlot, none, none, none, false), oneWord);
    if (first == null || first.count != Integer.SIZE) {
      throw new Unresolved("the decoder of " + ONE_WORD + " does not ask its stream for 32 bits");
    }
    long oneText = vtableOf(ONE_TEXT, ids);
    OtherSlot second =
        otherSlot(program, new Convention(decodeSlot, none, first.slot, none, false), oneText);
    int bytesSlot = second != null && second.count == TEXT_BYTES ? second.slot : none;
    List<Convention> possible = new ArrayList<>();
    for (boolean returnsCount : bytesSlot == none ? List.of(false) : List.of(false, true)) {
      Runner runner =
          new Runner(
              program, new Convention(decodeSlot, none, first.slot, bytesSlot, returnsCount));
      if (readsText(runner, oneText, TEXT_BYTES) && readsText(runner, oneText, 0)) {
        possible.add(
            withTrailer(
                program,
                new Convention(decodeSlot, none, first.slot, bytesSlot, returnsCount),
                ids,
                options));
      }
    }
    if (possible.isEmpty()) {
      throw new Unresolved("the decoder of " + ONE_TEXT + " does not read a string");
    }
    return possible;
  }

  /** Of the two slots for the actor, the other one writes. */
  private static Convention withTrailer(
      Program program, Convention body, ClientIds ids, ScanOptions options) {
    for (int slot = options.actorSlot(); slot <= options.actorSlot() + 1; slot++) {
      Convention whole =
          new Convention(
              body.decodeSlot(), slot, body.bitsSlot(), body.bytesSlot(), body.bytesReturnCount());
      Runner runner = new Runner(program, whole);
      if (ids.commands().stream()
          .filter(command -> !Boolean.FALSE.equals(command.hasActor()))
          .limit(MAX_TRAILERS_TRIED)
          .anyMatch(command -> readsTrailer(runner, command.vtable()))) {
        return whole;
      }
    }
    if (ids.commands().stream().anyMatch(command -> Boolean.TRUE.equals(command.hasActor()))) {
      throw new Unresolved(
          "neither slot " + options.actorSlot() + " nor the next reads an actor. Try --actor-slot");
    }
    return body;
  }

  private static boolean readsTrailer(Runner runner, long vtable) {
    try {
      return runner.run(vtable, (index, site) -> 0, 0).reads().stream().anyMatch(Read::inTrailer);
    } catch (Unresolved writes) {
      return false;
    }
  }

  private static boolean readsText(Runner runner, long vtable, int length) {
    Run run = runner.run(vtable, (index, site) -> index == 0 ? length : 0, 0);
    int bits = run.reads().stream().mapToInt(Read::width).sum();
    return run.isAccepted()
        && run.size() > 0
        && run.read(0).width() == Short.SIZE
        && bits >= Short.SIZE + Byte.SIZE * length;
  }

  private static @Nullable OtherSlot otherSlot(
      Program program, Convention convention, long vtable) {
    try {
      new Runner(program, convention)
          .runOrFindSlot(vtable, (index, site) -> index == 0 ? TEXT_BYTES : 0, 0);
      return null;
    } catch (OtherSlot found) {
      return found;
    }
  }

  private static long vtableOf(String name, ClientIds ids) {
    return ids.commands().stream()
        .filter(command -> CommandDefinition.shortName(command.name()).equals(name))
        .findFirst()
        .orElseThrow(
            () ->
                new Unresolved(
                    "it has no " + name + "Command, by which the stream's functions are found"))
        .vtable();
  }
}
