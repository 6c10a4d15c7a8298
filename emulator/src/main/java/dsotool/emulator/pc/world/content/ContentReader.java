package dsotool.emulator.pc.world.content;

import dsotool.db.GameData;
import dsotool.db.Nearest;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Point;
import dsotool.db.template.Monster;
import dsotool.emulator.pc.world.rule.Ground;
import dsotool.emulator.pc.world.rule.Rules;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Checks the operator's spawn and loot file against the client's data. */
public final class ContentReader {
  private static final double GROUND_EACH = 4;
  private static final int MAX_RATE = 1000;

  /** Each item that falls is a message to the client. */
  private static final int MAX_DROP_RATE = 20;

  private final GameData data;

  private ContentReader(GameData data) {
    this.data = data;
  }

  /** Reads a parsed TOML document: tables as maps, arrays as lists. */
  public static Content read(Map<String, Object> document, GameData data) {
    return new ContentReader(data).content(new Node("", document));
  }

  private Content content(Node root) {
    root.allowOnly(
        "spawn-lists", "spawn", "cleared-maps", "loot", "chests", "rates", "private-dungeons");
    Map<String, List<Monster>> lists = new HashMap<>();
    root.get("spawn-lists")
        .ifPresent(
            table ->
                table
                    .members()
                    .forEach(
                        (id, list) ->
                            lists.put(id, list.items().stream().map(this::monster).toList())));
    Map<String, List<Spawn>> spawns = new HashMap<>();
    root.itemsOf("spawn").forEach(spawn -> addSpawns(spawn, spawns));
    Map<String, LootTable> loot = new HashMap<>();
    root.get("loot")
        .ifPresent(
            table ->
                table
                    .members()
                    .forEach(
                        (id, rules) ->
                            loot.put(
                                id.equals(Content.EVERY_CREATURE)
                                    ? id
                                    : monster(new Node(rules.path, id)).id(),
                                loot(rules, LootTable.USUAL))));
    Map<String, LootTable> chests = new HashMap<>();
    root.get("chests")
        .ifPresent(
            table ->
                table
                    .members()
                    .forEach((id, rules) -> chests.put(id, loot(rules, LootTable.CHEST))));
    return new Content(
        lists,
        spawns,
        root.itemsOf("cleared-maps").stream()
            .map(node -> map(node).id())
            .collect(Collectors.toSet()),
        loot,
        chests,
        root.get("rates").map(ContentReader::rates).orElse(Rates.USUAL),
        root.get("private-dungeons").map(Node::flag).orElse(true));
  }

  private static Rates rates(Node rates) {
    rates.allowOnly("experience", "gold", "drops");
    return new Rates(
        rates.numberOr("experience", 0, MAX_RATE, 1),
        rates.numberOr("gold", 0, MAX_RATE, 1),
        rates.numberOr("drops", 0, MAX_DROP_RATE, 1));
  }

  private void addSpawns(Node spawn, Map<String, List<Spawn>> byMap) {
    spawn.allowOnly("map", "creature", "position", "count", "level", "respawn-seconds");
    MapInfo map = map(spawn.require("map"));
    Monster monster = monster(spawn.require("creature"));
    Node position = spawn.require("position");
    List<Float> xyz =
        position.items().stream().map(each -> (float) each.number(-1e6, 1e6)).toList();
    if (xyz.size() != 3) {
      throw position.wrong("must be [x, y, z]");
    }
    int level = (int) spawn.numberOr("level", 1, 200, map.level());
    double respawn = spawn.numberOr("respawn-seconds", 0, 86_400, Rules.CREATURE_RESPAWN_SECONDS);
    List<Spawn> spawns = byMap.computeIfAbsent(map.id(), unused -> new ArrayList<>());
    int count = (int) spawn.numberOr("count", 1, Spawn.MAX_CREATURES - spawns.size(), 1);
    for (int i = 0; i < count; i++) {
      spawns.add(
          new Spawn(
              monster,
              level,
              Ground.spread(new Point(xyz.get(0), xyz.get(1), xyz.get(2)), i, 0, GROUND_EACH),
              0,
              respawn));
    }
  }

  private LootTable loot(Node rules, LootTable usual) {
    rules.allowOnly("item-chance", "items", "gold-chance", "andermant-chance");
    return new LootTable(
        rules.numberOr("item-chance", 0, 1, usual.itemChance()),
        rules.itemsOf("items").stream()
            .map(node -> node.lookUp("item", data.items()::find, data.items()::ids))
            .toList(),
        rules.numberOr("gold-chance", 0, 1, usual.goldChance()),
        rules.numberOr("andermant-chance", 0, 1, usual.andermantChance()));
  }

  private Monster monster(Node node) {
    return node.lookUp("creature", data.monsters()::find, data.monsters()::ids);
  }

  private MapInfo map(Node node) {
    return node.lookUp("map", data.maps()::find, data.maps()::ids);
  }

  /** A value of the document, which knows where it stands. */
  private record Node(String path, Object value) {
    Map<String, Node> members() {
      if (!(value instanceof Map<?, ?> table)) {
        throw wrong("must be a table");
      }
      Map<String, Node> members = new LinkedHashMap<>();
      table.forEach(
          (key, member) ->
              members.put(
                  key.toString(),
                  new Node(path.isEmpty() ? key.toString() : path + "." + key, member)));
      return members;
    }

    List<Node> items() {
      if (!(value instanceof List<?> list)) {
        throw wrong("must be an array");
      }
      return IntStream.range(0, list.size())
          .mapToObj(i -> new Node(path + "[" + (i + 1) + "]", list.get(i)))
          .toList();
    }

    Optional<Node> get(String key) {
      return Optional.ofNullable(members().get(key));
    }

    Node require(String key) {
      return get(key).orElseThrow(() -> wrong("lacks the key " + key));
    }

    List<Node> itemsOf(String key) {
      return get(key).map(Node::items).orElse(List.of());
    }

    void allowOnly(String... keys) {
      List<String> known = List.of(keys);
      members()
          .forEach(
              (key, member) -> {
                if (!known.contains(key)) {
                  throw new ContentException(
                      "unknown key "
                          + member.path
                          + ". "
                          + Nearest.suggest(
                              key, known, "The keys here are " + String.join(", ", known) + "."));
                }
              });
    }

    double number(double least, double most) {
      if (value instanceof Number number
          && number.doubleValue() >= least
          && number.doubleValue() <= most) {
        return number.doubleValue();
      }
      throw wrong(String.format(Locale.ROOT, "must be a number from %.0f to %.0f", least, most));
    }

    boolean flag() {
      if (value instanceof Boolean flag) {
        return flag;
      }
      throw wrong("must be true or false");
    }

    double numberOr(String key, double least, double most, double otherwise) {
      return get(key).map(node -> node.number(least, most)).orElse(otherwise);
    }

    <T> T lookUp(String kind, Function<String, Optional<T>> find, Supplier<List<String>> ids) {
      String id = value.toString();
      return find.apply(id)
          .orElseThrow(
              () ->
                  new ContentException(
                      path
                          + ": the data has no "
                          + kind
                          + " "
                          + id
                          + ". "
                          + Nearest.suggest(
                              id, ids.get(), "Look for it with: dso-tool db search")));
    }

    ContentException wrong(String problem) {
      return new ContentException(path + " " + problem + ".");
    }
  }
}
