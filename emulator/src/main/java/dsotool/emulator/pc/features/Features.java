package dsotool.emulator.pc.features;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.features.achievements.AchievementsFeature;
import dsotool.emulator.pc.features.actionbar.ActionBarFeature;
import dsotool.emulator.pc.features.channels.ChannelsFeature;
import dsotool.emulator.pc.features.consumables.ConsumablesFeature;
import dsotool.emulator.pc.features.crafting.CraftingFeature;
import dsotool.emulator.pc.features.friends.FriendsFeature;
import dsotool.emulator.pc.features.gems.GemsFeature;
import dsotool.emulator.pc.features.groups.GroupsFeature;
import dsotool.emulator.pc.features.guilds.GuildsFeature;
import dsotool.emulator.pc.features.inventory.InventoryFeature;
import dsotool.emulator.pc.features.invitations.InvitationsFeature;
import dsotool.emulator.pc.features.npc.NpcFeature;
import dsotool.emulator.pc.features.player.PlayerFeature;
import dsotool.emulator.pc.features.population.PopulationFeature;
import dsotool.emulator.pc.features.prop.PropFeature;
import dsotool.emulator.pc.features.pvp.PvpFeature;
import dsotool.emulator.pc.features.quests.QuestsFeature;
import dsotool.emulator.pc.features.respawn.RespawnFeature;
import dsotool.emulator.pc.features.rewards.RewardsFeature;
import dsotool.emulator.pc.features.script.ScriptFeature;
import dsotool.emulator.pc.features.sheet.SheetFeature;
import dsotool.emulator.pc.features.shop.ShopFeature;
import dsotool.emulator.pc.features.skills.SkillsFeature;
import dsotool.emulator.pc.features.stickers.StickersFeature;
import dsotool.emulator.pc.features.summons.SummonsFeature;
import dsotool.emulator.pc.features.talents.TalentsFeature;
import dsotool.emulator.pc.features.traps.TrapsFeature;
import dsotool.emulator.pc.features.travel.TravelFeature;
import dsotool.emulator.pc.features.triggers.TriggersFeature;
import dsotool.emulator.pc.features.unbuilt.UnbuiltFeature;
import dsotool.emulator.pc.features.vendors.VendorsFeature;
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
        new SheetFeature(),
        new InventoryFeature(),
        new ConsumablesFeature(),
        new GemsFeature(),
        new SkillsFeature(),
        new TriggersFeature(),
        new SummonsFeature(),
        new TrapsFeature(),
        new ChannelsFeature(),
        new ActionBarFeature(),
        new TalentsFeature(),
        new ScriptFeature(),
        new PopulationFeature(),
        new NpcFeature(),
        new TravelFeature(),
        new PropFeature(),
        new UnbuiltFeature(),
        new StickersFeature(),
        new CraftingFeature(),
        new RewardsFeature(),
        new QuestsFeature(),
        new VendorsFeature(),
        new AchievementsFeature(),
        new GroupsFeature(),
        new GuildsFeature(),
        new FriendsFeature(),
        new InvitationsFeature(),
        new PvpFeature(),
        new RespawnFeature(),
        new ShopFeature(shop));
  }
}
