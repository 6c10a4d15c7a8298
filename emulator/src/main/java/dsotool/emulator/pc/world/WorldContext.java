package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.item.ItemFactory;
import dsotool.emulator.pc.world.rule.Tuning;
import java.time.InstantSource;

/** All that every map of one server shares. */
public record WorldContext(
    GameData data, Content content, Tuning tuning, ItemFactory forge, InstantSource calendar) {
  public static WorldContext of(
      GameData data, Content content, Tuning tuning, InstantSource calendar) {
    return new WorldContext(data, content, tuning, new ItemFactory(data), calendar);
  }
}
