package dsotool.protocol.pc.layout;

import static java.util.Objects.requireNonNull;

import dsotool.protocol.Side;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Layout files, each laid over those before it. */
public final class Layouts {
  public static final Layouts NONE = new Layouts(List.of());

  /** A definition, and the position of its file. */
  record Found<D>(D definition, int file) {}

  private final List<LayoutFile> files;
  private final Map<Side, Map<String, Found<CommandDefinition>>> commands =
      new EnumMap<>(Side.class);

  private Layouts(List<LayoutFile> files) {
    this.files = files;
    for (Side side : Side.values()) {
      Map<String, Found<CommandDefinition>> sent = new LinkedHashMap<>();
      for (int file = 0; file < files.size(); file++) {
        for (CommandDefinition command : files.get(file).commands()) {
          if (command.heading().senders().contains(side)) {
            sent.put(command.name(), new Found<>(command, file));
          }
        }
      }
      commands.put(side, sent);
    }
  }

  /** These layouts with more files over them. {@link #check} finds what does not add up. */
  public Layouts with(List<LayoutFile> later) {
    return new Layouts(Stream.concat(files.stream(), later.stream()).toList());
  }

  /** The layouts in force for what one side sends. */
  public List<CommandDefinition> commands(Side from) {
    return sentBy(from).values().stream().map(Found::definition).toList();
  }

  /** The one of them with this name. */
  public Optional<CommandDefinition> command(String name, Side from) {
    return Optional.ofNullable(sentBy(from).get(name)).map(Found::definition);
  }

  /** Whether any field is marked {@code @secret}. */
  public boolean hasSecrets() {
    return files.stream().anyMatch(LayoutFile::hasSecrets);
  }

  /**
   * One of {@link #commands}, ready to read and write.
   *
   * @param hasActor whether the server's copy has an actor between its body and its suffix
   * @param quirks each quirk that a condition may name, and whether it is on
   */
  public CommandForm form(String name, Side from, boolean hasActor, Map<String, Boolean> quirks) {
    return new Expander(this, from, quirks).command(find(name, from), hasActor);
  }

  /**
   * Expands every definition.
   *
   * @throws LayoutException at the first name that means nothing, or limit that is passed
   */
  public void check(Map<String, Boolean> quirks) {
    Set<RecordDefinition> used = Collections.newSetFromMap(new IdentityHashMap<>());
    for (Side side : Side.values()) {
      for (Found<CommandDefinition> command : sentBy(side).values()) {
        Expander expander = new Expander(this, side, quirks);
        expander.command(command, true);
        used.addAll(expander.recordsUsed());
      }
    }
    for (int file = 0; file < files.size(); file++) {
      for (RecordDefinition record : files.get(file).records.values()) {
        if (!used.contains(record) && !files.get(file).isBuiltIn) {
          new Expander(this, Side.SERVER, quirks).record(new Found<>(record, file));
        }
      }
    }
  }

  Found<CommandDefinition> find(String name, Side from) {
    return requireNonNull(sentBy(from).get(name), name);
  }

  boolean isBuiltIn(int file) {
    return files.get(file).isBuiltIn;
  }

  /** The record that a file means by a name: its own or an earlier file's, or its replacement. */
  Found<RecordDefinition> record(TypeName.Named named, int file) {
    String name = named.record();
    RecordDefinition vector = VectorTypes.named(name);
    if (vector != null) {
      return new Found<>(vector, file);
    }
    int home = file;
    while (home >= 0 && !files.get(home).records.containsKey(name)) {
      home--;
    }
    if (home < 0) {
      throw named
          .place()
          .error(
              "there is no type or record %s. The types are %s, vec3, vec4, list, list16, list8 and opt."
                  .formatted(
                      name,
                      Arrays.stream(Scalar.values())
                          .map(Scalar::keyword)
                          .collect(Collectors.joining(", "))));
    }
    for (int later = home + 1; later < files.size(); later++) {
      if (files.get(later).replaces(name)) {
        home = later;
      } else if (files.get(later).records.containsKey(name)) {
        break;
      }
    }
    return new Found<>(requireNonNull(files.get(home).records.get(name)), home);
  }

  private Map<String, Found<CommandDefinition>> sentBy(Side from) {
    return requireNonNull(commands.get(from));
  }
}
