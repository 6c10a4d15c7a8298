package dsotool.protocol.pc.layout;

import dsotool.protocol.Side;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The definitions of one {@code .layouts} file. */
public final class LayoutFile {
  public static final int MAX_CHARACTERS = 1 << 20;
  private static final int MAX_DEFINITIONS = 4096;

  final Map<String, RecordDefinition> records = new LinkedHashMap<>();
  final boolean isBuiltIn;
  private final List<CommandDefinition> commands = new ArrayList<>();
  private final Set<String> usedRecords = new HashSet<>();
  private boolean hasSecrets;

  private LayoutFile(String name, String text, boolean isBuiltIn) {
    this.isBuiltIn = isBuiltIn;
    if (text.length() > MAX_CHARACTERS) {
      throw new Place(name, 1, 1)
          .error("the file is longer than the limit of " + MAX_CHARACTERS + " characters.");
    }
    Map<List<Object>, Place> headings = new HashMap<>();
    for (Tokens tokens : Tokens.ofDefinitions(name, text)) {
      if (records.size() + commands.size() == MAX_DEFINITIONS) {
        throw tokens
            .peek(0)
            .place()
            .error("a file has a limit of " + MAX_DEFINITIONS + " layouts.");
      }
      LayoutParser parser = new LayoutParser(tokens);
      if (parser.isCommand()) {
        add(parser.command(), headings);
      } else {
        add(parser.record());
      }
    }
  }

  /**
   * A user's file. Its texts and blobs count as personal unless they are marked {@code @public}.
   *
   * @throws LayoutException at the first mistake in its form
   */
  public static LayoutFile parse(String name, String text) {
    return new LayoutFile(name, text, false);
  }

  public static LayoutFile builtIn(String name, String text) {
    return new LayoutFile(name, text, true);
  }

  public List<CommandDefinition> commands() {
    return Collections.unmodifiableList(commands);
  }

  boolean hasSecrets() {
    return hasSecrets;
  }

  /** A record that its own file has no use for can only be meant to replace an earlier one. */
  boolean replaces(String record) {
    return records.containsKey(record) && !usedRecords.contains(record);
  }

  private void add(RecordDefinition record) {
    RecordDefinition earlier = records.put(record.name(), record);
    if (earlier != null) {
      throw repeated(record.name(), record.place(), earlier.place());
    }
    note(record.members());
  }

  private void add(CommandDefinition command, Map<List<Object>, Place> headings) {
    Place place = command.heading().place();
    for (Side sender : command.heading().senders()) {
      Place earlier = headings.put(List.of(command.name(), sender), place);
      if (earlier != null) {
        throw repeated(command.name(), place, earlier);
      }
    }
    commands.add(command);
    note(command.body);
    note(command.suffix);
  }

  private void note(List<Member> members) {
    for (Member member : members) {
      hasSecrets |= member.marks().contains(Mark.SECRET);
      if (member.type().innermost() instanceof TypeName.Named named) {
        usedRecords.add(named.record());
      }
    }
  }

  private static LayoutException repeated(String name, Place place, Place earlier) {
    return place.error(name + " is defined already, in line " + earlier.line() + ".");
  }
}
