package dsotool.emulator.pc.world;

import dsotool.db.GameData;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.item.Forge;
import dsotool.emulator.pc.world.rule.Tuning;
import java.time.InstantSource;

/** All that every map of one server shares. */
public record Stage(
    GameData data, Content content, Tuning tuning, Forge forge, InstantSource calendar) {
  public static Stage of(GameData data, Content content, Tuning tuning, InstantSource calendar) {
    return new Stage(data, content, tuning, new Forge(data), calendar);
  }
}
