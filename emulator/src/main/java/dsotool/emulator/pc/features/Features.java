package dsotool.emulator.pc.features;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.features.actionbar.ActionBarFeature;
import dsotool.emulator.pc.features.inventory.InventoryFeature;
import dsotool.emulator.pc.features.npc.NpcFeature;
import dsotool.emulator.pc.features.player.PlayerFeature;
import dsotool.emulator.pc.features.population.PopulationFeature;
import dsotool.emulator.pc.features.prop.PropFeature;
import dsotool.emulator.pc.features.respawn.RespawnFeature;
import dsotool.emulator.pc.features.rewards.RewardsFeature;
import dsotool.emulator.pc.features.script.ScriptFeature;
import dsotool.emulator.pc.features.shop.ShopFeature;
import dsotool.emulator.pc.features.skills.SkillsFeature;
import dsotool.emulator.pc.features.travel.TravelFeature;
import dsotool.emulator.pc.features.unbuilt.UnbuiltFeature;
import dsotool.emulator.pc.shop.Shop;
import java.util.List;

/**
 * The one list of features. Their order is that of their listeners, and of their turns in the
 * arrival.
 */
public final class Features {
  private Features() {}

  public static List<Feature> all(Shop shop) {
    return List.of(
        new PlayerFeature(),
        new InventoryFeature(),
        new SkillsFeature(),
        new ActionBarFeature(),
        new ScriptFeature(),
        new PopulationFeature(),
        new NpcFeature(),
        new TravelFeature(),
        new PropFeature(),
        new UnbuiltFeature(),
        new RewardsFeature(),
        new RespawnFeature(),
        new ShopFeature(shop));
  }
}
