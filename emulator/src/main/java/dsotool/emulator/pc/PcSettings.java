package dsotool.emulator.pc;

import dsotool.db.GameData;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.session.AccessSettings;

/**
 * All that the PC tiers are started with.
 *
 * @param instanceId the realm number that the client is given as {@code -instanceid}
 */
public record PcSettings(
    GameData data,
    AccessSettings admission,
    CharacterTier.Settings selection,
    MapTier.Settings world,
    int instanceId) {
  public static final int DEFAULT_INSTANCE_ID = 1;

  public static PcSettings defaults(GameData data) {
    return new PcSettings(
        data,
        AccessSettings.OPEN,
        CharacterTier.Settings.DEFAULT,
        MapTier.Settings.DEFAULT,
        DEFAULT_INSTANCE_ID);
  }

  public PcSettings with(AccessSettings other) {
    return new PcSettings(data, other, selection, world, instanceId);
  }

  public PcSettings with(CharacterTier.Settings other) {
    return new PcSettings(data, admission, other, world, instanceId);
  }

  public PcSettings with(MapTier.Settings other) {
    return new PcSettings(data, admission, selection, other, instanceId);
  }
}
