package dsotool.ids.pc.compare;

import static java.util.Objects.requireNonNull;

import dsotool.ids.pc.decoder.Unresolved;
import dsotool.ids.pc.infer.Item;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.LayoutException;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.LayoutPrinter;
import dsotool.protocol.pc.layout.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One command's recovered items, held against its layout in each known build. */
final class CommandComparison {
  private static final int WIDTH = 100;
  private static final int FEW_EDITS = 4;

  /** One way in which a build has it. The cost is 0 if the two agree. */
  private record Candidate(CommandForm form, Alignment alignment, int cost) {}

  private final String name;
  private final int id;
  private final List<Item> items;
  private final IdentityHashMap<ClientBuild, Integer> costs = new IdentityHashMap<>();
  private final Map<List<Object>, Candidate> candidates = new HashMap<>();

  CommandComparison(String name, int id, List<Item> items) {
    this.name = name;
    this.id = id;
    this.items = items;
  }

  boolean hasActor() {
    return items.stream().anyMatch(item -> item.read().inTrailer());
  }

  /** How far a build's layout is from it. */
  int costIn(ClientBuild build) {
    List<Side> sides = sidesIn(build);
    return sides.isEmpty()
        ? 0
        : costs.computeIfAbsent(build, each -> candidate(build, sides.get(0)).cost);
  }

  /** {@code builds} starts with the one that the whole client is closest to. */
  Verdict verdict(List<ClientBuild> builds) {
    ClientBuild closest = Collections.min(builds, Comparator.comparingInt(this::costIn));
    List<Side> sides = sidesIn(closest);
    if (sides.isEmpty()) {
      return new Verdict(
          name, id, Verdict.Status.NEW, false, List.of(), anonymous(Set.of(Side.values())), false);
    }
    Set<String> notes = new LinkedHashSet<>();
    Map<Side, LayoutWriter.Text> texts = new EnumMap<>(Side.class);
    for (Side side : sides) {
      LayoutWriter.Text text = adapted(candidate(closest, side), side, notes);
      if (text == null) {
        return new Verdict(
            name,
            id,
            Verdict.Status.UNMATCHED,
            true,
            List.of("It is too unlike the known layout to keep that one's names."),
            anonymous(Set.copyOf(sides)),
            false);
      }
      texts.put(side, text);
    }
    boolean isSame = costIn(closest) == 0;
    boolean replaces = costIn(builds.get(0)) > 0;
    if (isSame && replaces) {
      notes.add("It is as in " + closest.name() + ".");
      adapted(candidate(builds.get(0), sides.get(0)), sides.get(0), notes);
    }
    return new Verdict(
        name,
        id,
        isSame ? Verdict.Status.SAME : Verdict.Status.CHANGED,
        true,
        List.copyOf(notes),
        linesOf(texts),
        replaces);
  }

  /** A decoder reads what the server sends, and the client's copy too if one layout serves both. */
  private List<Side> sidesIn(ClientBuild build) {
    CommandDefinition server = definitionIn(build, Side.SERVER);
    CommandDefinition client = definitionIn(build, Side.CLIENT);
    if (server == null) {
      return client == null ? List.of() : List.of(Side.CLIENT);
    }
    return server.equals(client) ? List.of(Side.SERVER, Side.CLIENT) : List.of(Side.SERVER);
  }

  private @Nullable CommandDefinition definitionIn(ClientBuild build, Side side) {
    return build.layouts().command(name, side).orElse(null);
  }

  private Candidate candidate(ClientBuild build, Side side) {
    CommandForm form = build.formOf(requireNonNull(definitionIn(build, side)), side);
    return candidates.computeIfAbsent(
        List.of(side, LayoutWriter.ofKnown(name, form, new Edits())),
        key -> {
          List<Item> sent = sentBy(side);
          Alignment alignment =
              new Alignment(
                  KnownField.allOf(form),
                  sent,
                  sent.stream().filter(item -> item.read().inTrailer()).findFirst().orElse(null));
          return new Candidate(
              form,
              alignment,
              Agreement.holds(form.fields(), sent) ? 0 : Math.max(1, alignment.cost()));
        });
  }

  private List<Item> sentBy(Side side) {
    return items.stream().filter(item -> side == Side.SERVER || !item.read().inTrailer()).toList();
  }

  /** The known layout with the edits that make it agree; null if no few edits do. */
  private LayoutWriter.@Nullable Text adapted(Candidate candidate, Side side, Set<String> notes) {
    if (candidate.cost == 0) {
      return LayoutWriter.ofKnown(name, candidate.form, new Edits());
    }
    List<Alignment.Step> steps = candidate.alignment.steps();
    long kept =
        steps.stream().mapToInt(step -> step.foundCount() > 0 ? step.knownCount() : 0).sum();
    long edited =
        steps.stream().filter(step -> step.knownCount() == 0 || step.foundCount() == 0).count();
    if (edited > Math.max(FEW_EDITS, kept / 2) || 2 * kept < candidate.alignment.known.size() - 1) {
      return null;
    }
    for (boolean keepsConditions : List.of(true, false)) {
      Edits edits = new Edits(candidate.alignment, candidate.form.fields(), keepsConditions);
      try {
        LayoutWriter.Text text = LayoutWriter.ofKnown(name, candidate.form, edits);
        if (agrees(linesOf(Map.of(side, text)), side)) {
          notes.addAll(edits.descriptions);
          return text;
        }
      } catch (Unresolved unwritable) {
        // The other set of edits may do.
      }
    }
    return null;
  }

  private String anonymous(Set<Side> sides) {
    LayoutWriter.Text text = LayoutWriter.ofNew(name, items);
    String lines = linesOf(text, sides);
    if (!sides.stream().allMatch(side -> agrees(lines, side))) {
      throw new Unresolved("the notation cannot say what it reads");
    }
    return lines;
  }

  /** The text itself is tested, as a user's file would be loaded. */
  private boolean agrees(String lines, Side side) {
    try {
      Layouts layouts = Layouts.NONE.with(List.of(LayoutFile.parse(name, lines)));
      layouts.check(Map.of());
      return Agreement.holds(layouts.form(name, side, hasActor(), Map.of()).fields(), sentBy(side));
    } catch (LayoutException unwritable) {
      return false;
    }
  }

  private String linesOf(Map<Side, LayoutWriter.Text> texts) {
    LayoutWriter.Text server = texts.get(Side.SERVER);
    LayoutWriter.Text client = texts.get(Side.CLIENT);
    if (server == null
        || client == null
        || (server.body().equals(client.body())
            && server.records().containsAll(client.records()))) {
      return linesOf(server != null ? server : requireNonNull(client), texts.keySet());
    }
    // The two may have other records of one name.
    return linesOf(server, Set.of(Side.SERVER))
        + linesOf(client, Set.of(Side.CLIENT))
            .replaceAll("(?<=^|[:<\n])" + name + "_", name + "Request_");
  }

  private String linesOf(LayoutWriter.Text text, Set<Side> sides) {
    StringBuilder lines = new StringBuilder();
    text.records().forEach(record -> lines.append(record).append('\n'));
    List<String> words = new ArrayList<>(text.body());
    if (!text.suffix().isEmpty()) {
      words.add("suffix");
      words.addAll(text.suffix());
    }
    int start = lines.length();
    lines.append(
        "command %s %s id 0x%04X%s ="
            .formatted(
                name,
                LayoutPrinter.sender(sides),
                id,
                hasActor() || !sides.contains(Side.SERVER) ? "" : " @no-actor"));
    for (String word : words) {
      if (lines.length() - start + word.length() >= WIDTH) {
        start = lines.append('\n').length();
        lines.append("   ");
      }
      lines.append(' ').append(word);
    }
    return lines.append('\n').toString();
  }
}
