package dsotool.protocol.pc.build;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One build's command ids, both ways. */
public final class CommandTable {
  static final CommandTable EMPTY = new CommandTable(Map.of(), Map.of());

  private final Map<String, CommandId> byName;
  private final Map<Integer, CommandId> byId;

  private CommandTable(Map<String, CommandId> byName, Map<Integer, CommandId> byId) {
    this.byName = byName;
    this.byId = byId;
  }

  /**
   * This table with other ids laid over it. A command whose id the overlay gives to another is left
   * without one, because the client would decode it as that other command.
   */
  public CommandTable overlaidWith(List<CommandId> overlay) {
    Map<String, CommandId> names = new LinkedHashMap<>();
    Map<Integer, CommandId> ids = new HashMap<>();
    for (CommandId entry : overlay) {
      CommandId before = byName.get(entry.name());
      CommandId merged =
          entry.hasActor() == null && before != null
              ? new CommandId(entry.name(), entry.id(), before.hasActor())
              : entry;
      names.put(merged.name(), merged);
      ids.putIfAbsent(merged.id(), merged);
    }
    for (CommandId kept : byName.values()) {
      if (!names.containsKey(kept.name()) && ids.putIfAbsent(kept.id(), kept) == null) {
        names.put(kept.name(), kept);
      }
    }
    return new CommandTable(names, ids);
  }

  public boolean has(int id) {
    return byId.containsKey(id);
  }

  public Optional<CommandId> named(String name) {
    return Optional.ofNullable(byName.get(name));
  }

  /** By its name in any case, with or without "Command", or by its id as {@code 0x006B}. */
  public Optional<CommandId> find(String typed) {
    if (typed.matches("0[xX]\\p{XDigit}{1,4}")) {
      return Optional.ofNullable(byId.get(Integer.decode(typed)));
    }
    return named(typed)
        .or(
            () ->
                byName.values().stream()
                    .filter(
                        command ->
                            command.name().equalsIgnoreCase(typed)
                                || command.name().equalsIgnoreCase(typed + "Command"))
                    .findFirst());
  }

  /** The class name, or the id in hex if the table has none. */
  public String nameOf(int id) {
    CommandId entry = byId.get(id);
    return entry != null ? entry.name() : String.format("0x%04X", id);
  }

  public List<CommandId> entries() {
    return List.copyOf(byName.values());
  }
}
