package dsotool.protocol.pc.message;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.Dialect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.Suffix;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.account.OfferRequest;
import dsotool.protocol.pc.command.account.OfferResponse;
import dsotool.protocol.pc.command.account.PaymentMethods;
import dsotool.protocol.pc.command.account.PlayerDeleted;
import dsotool.protocol.pc.command.actor.ActorRequest;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.ActorsLeftVicinity;
import dsotool.protocol.pc.command.actor.DiscardMonster;
import dsotool.protocol.pc.command.actor.Encounter;
import dsotool.protocol.pc.command.actor.FactionInfo;
import dsotool.protocol.pc.command.actor.ForceTransform;
import dsotool.protocol.pc.command.actor.MonsterUpdate;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.actor.NpcInfo;
import dsotool.protocol.pc.command.actor.NpcRequest;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.combat.Hit;
import dsotool.protocol.pc.command.combat.Kill;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.combat.Resurrect;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.combat.ShowDeathDialog;
import dsotool.protocol.pc.command.effect.DiscardLocationEffect;
import dsotool.protocol.pc.command.effect.LocationEffectInfo;
import dsotool.protocol.pc.command.effect.NewLocationEffect;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.CustomizeItems;
import dsotool.protocol.pc.command.item.DiscardItem;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemInfo;
import dsotool.protocol.pc.command.item.ItemUpdate;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.item.RecipeBookInfo;
import dsotool.protocol.pc.command.item.StickerbookInfo;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.command.player.AndermantSpent;
import dsotool.protocol.pc.command.player.CurrencyChanged;
import dsotool.protocol.pc.command.player.DiscardPlayer;
import dsotool.protocol.pc.command.player.GameCurrencyChanged;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.command.player.PlayerLevelUpdate;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.QuickSlots;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.player.RemotePlayerInfo;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.quest.ChapterProgress;
import dsotool.protocol.pc.command.quest.QuestLogInfo;
import dsotool.protocol.pc.command.scene.ObstacleUpdate;
import dsotool.protocol.pc.command.scene.PropInfo;
import dsotool.protocol.pc.command.scene.PropInteraction;
import dsotool.protocol.pc.command.scene.PropRequest;
import dsotool.protocol.pc.command.scene.VariationInfo;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.command.session.ChatClientLoggedIn;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Logout;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.command.session.SettingsInfo;
import dsotool.protocol.pc.command.session.ShowOverheadIcons;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.skill.BulletSkill;
import dsotool.protocol.pc.command.skill.DelayedCast;
import dsotool.protocol.pc.command.skill.MeleeSkill;
import dsotool.protocol.pc.command.skill.PlainCast;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillStop;
import dsotool.protocol.pc.command.skill.SustainedCast;
import dsotool.protocol.pc.command.skill.SustainedSkill;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.command.social.AchievementInfo;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.command.social.PlayerQueryResult;
import dsotool.protocol.pc.command.talent.TalentPoints;
import dsotool.protocol.pc.command.talent.TalentPresetsBought;
import dsotool.protocol.pc.command.talent.TalentSelection;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.command.travel.Travel;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.protocol.pc.command.travel.UseTravelItem;
import dsotool.protocol.pc.command.vendor.SpecialOffer;
import dsotool.protocol.pc.command.vendor.TimedOffersInfo;
import dsotool.protocol.wire.Layout;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Every command whose layout is known, under the class name that the client gives it. */
final class CommandCatalog {
  /** A command's record and layouts. {@code suffix} applies only to the server's copy. */
  record Entry<C extends Command>(
      String name, Set<Side> senders, Class<C> type, Layout<C> layout, @Nullable Tail<?> suffix) {}

  record Tail<S extends Suffix>(Class<S> type, Layout<S> layout) {}

  private static final Set<Side> SERVER = Set.of(Side.SERVER);
  private static final Set<Side> CLIENT = Set.of(Side.CLIENT);
  private static final Set<Side> BOTH = Set.of(Side.values());

  private CommandCatalog() {}

  static List<Entry<?>> of(Dialect dialect) {
    Tail<?> plain = new Tail<>(PlainCast.class, PlainCast.layout(dialect));
    Tail<?> delayed = new Tail<>(DelayedCast.class, DelayedCast.layout(dialect));
    Tail<?> sustained = new Tail<>(SustainedCast.class, SustainedCast.layout(dialect));
    return List.of(
        entry(
            "CharacterSelection",
            BOTH,
            CharacterSelection.class,
            CharacterSelection.layout(dialect)),
        entry("CharacterGeneration", BOTH, CharacterGeneration.class, CharacterGeneration.LAYOUT),
        entry("PlayerDeleted", SERVER, PlayerDeleted.class, PlayerDeleted.LAYOUT),
        entry("EventUpdate", SERVER, EventUpdate.class, EventUpdate.LAYOUT),
        entry("OCPOfferRequest", CLIENT, OfferRequest.class, OfferRequest.LAYOUT),
        entry("OCPOfferResponse", SERVER, OfferResponse.class, OfferResponse.LAYOUT),
        entry("OCPMethods", SERVER, PaymentMethods.class, PaymentMethods.LAYOUT),
        entry("SwitchMap", SERVER, SwitchMap.class, SwitchMap.LAYOUT),
        entry("InstanceConfigClientInfo", SERVER, InstanceConfig.class, InstanceConfig.LAYOUT),
        entry("StillAlive", CLIENT, StillAlive.class, StillAlive.LAYOUT),
        entry("Logout", CLIENT, Logout.class, Logout.LAYOUT),
        entry("SettingsInfo", CLIENT, SettingsInfo.class, SettingsInfo.LAYOUT),
        entry(
            "UpdateShowPlayerOverheadIcons",
            CLIENT,
            ShowOverheadIcons.class,
            ShowOverheadIcons.LAYOUT),
        entry("ChatClientLoggedIn", CLIENT, ChatClientLoggedIn.class, ChatClientLoggedIn.LAYOUT),
        entry("BuiltinChat", BOTH, BuiltinChat.class, BuiltinChat.LAYOUT),
        entry("Message", SERVER, Notice.class, Notice.LAYOUT),
        entry("ExitInfo", SERVER, ExitInfo.class, ExitInfo.LAYOUT),
        entry("UnlockMap", CLIENT, UnlockMap.class, UnlockMap.LAYOUT),
        entry("Travel", CLIENT, Travel.class, Travel.LAYOUT),
        entry("UseTravelItem", CLIENT, UseTravelItem.class, UseTravelItem.LAYOUT),
        entry("NewPlayer", SERVER, NewPlayer.class, NewPlayer.layout(dialect)),
        entry("PlayerReady", SERVER, PlayerReady.class, PlayerReady.LAYOUT),
        entry("NewRemotePlayer", SERVER, NewRemotePlayer.class, NewRemotePlayer.layout(dialect)),
        entry("RemotePlayerInfo", SERVER, RemotePlayerInfo.class, RemotePlayerInfo.layout(dialect)),
        entry("DiscardPlayer", SERVER, DiscardPlayer.class, DiscardPlayer.LAYOUT),
        entry("XPChanged", SERVER, XpChanged.class, XpChanged.LAYOUT),
        entry("PlayerLevelUpdate", SERVER, PlayerLevelUpdate.class, PlayerLevelUpdate.LAYOUT),
        entry("CurrencyChanged", SERVER, CurrencyChanged.class, CurrencyChanged.LAYOUT),
        entry("GameCurrencyChanged", SERVER, GameCurrencyChanged.class, GameCurrencyChanged.LAYOUT),
        entry(
            "UpdateProgressTierSpenderChallenges",
            SERVER,
            AndermantSpent.class,
            AndermantSpent.LAYOUT),
        entry("SkillBookInfo", SERVER, SkillBookInfo.class, SkillBookInfo.LAYOUT),
        entry("QuickSlotsInfo", SERVER, QuickSlotsInfo.class, QuickSlotsInfo.LAYOUT),
        entry("QuickSlots", CLIENT, QuickSlots.class, QuickSlots.LAYOUT),
        entry("QuickbarInfo", SERVER, QuickbarInfo.class, QuickbarInfo.LAYOUT),
        entry("Move", BOTH, Move.class, Move.LAYOUT),
        entry("ForceTransform", SERVER, ForceTransform.class, ForceTransform.LAYOUT),
        entry("ActorsEnterVicinity", SERVER, ActorsEnterVicinity.class, ActorsEnterVicinity.LAYOUT),
        entry("ActorsLeftVicinity", SERVER, ActorsLeftVicinity.class, ActorsLeftVicinity.LAYOUT),
        entry("ActorRequest", CLIENT, ActorRequest.class, ActorRequest.LAYOUT),
        entry("FactionInfo", SERVER, FactionInfo.class, FactionInfo.LAYOUT),
        entry("NewMonster", SERVER, NewMonster.class, NewMonster.LAYOUT),
        entry("DiscardMonster", SERVER, DiscardMonster.class, DiscardMonster.LAYOUT),
        entry("MonsterUpdate", SERVER, MonsterUpdate.class, MonsterUpdate.LAYOUT),
        entry("NewNPC", SERVER, NewNpc.class, NewNpc.LAYOUT),
        entry("NPCInfo", SERVER, NpcInfo.class, NpcInfo.LAYOUT),
        entry("NPCRequest", CLIENT, NpcRequest.class, NpcRequest.LAYOUT),
        entry("Encounter", CLIENT, Encounter.class, Encounter.LAYOUT),
        entry("PropRequest", CLIENT, PropRequest.class, PropRequest.LAYOUT),
        cast("Skill", MeleeSkill.class, MeleeSkill.layout(dialect), plain),
        cast("TargetSkill", TargetSkill.class, TargetSkill.layout(dialect), plain),
        cast("BulletSkill", BulletSkill.class, BulletSkill.layout(dialect), plain),
        cast(
            "TargetPointBulletSkill",
            TargetPointBulletSkill.class,
            TargetPointBulletSkill.layout(dialect),
            delayed),
        cast("ShiftedSkill", ShiftedSkill.class, ShiftedSkill.layout(dialect), delayed),
        cast(
            "TargetBulletSkill", TargetBulletSkill.class, TargetBulletSkill.layout(dialect), plain),
        cast("SustainedSkill", SustainedSkill.class, SustainedSkill.layout(dialect), sustained),
        entry("SkillStop", BOTH, SkillStop.class, SkillStop.LAYOUT),
        entry("Hit", SERVER, Hit.class, Hit.LAYOUT),
        entry("Kill", SERVER, Kill.class, Kill.LAYOUT),
        entry("ActorStatsUpdate", SERVER, ActorStatsUpdate.class, ActorStatsUpdate.layout(dialect)),
        entry("ShowDeathDialog", SERVER, ShowDeathDialog.class, ShowDeathDialog.LAYOUT),
        entry("Respawn", CLIENT, Respawn.class, Respawn.LAYOUT),
        entry("Revive", SERVER, Revive.class, Revive.LAYOUT),
        entry("Resurrect", BOTH, Resurrect.class, Resurrect.LAYOUT),
        entry("StatusEffect", SERVER, StatusEffects.class, StatusEffects.LAYOUT),
        entry("NewLocationEffect", SERVER, NewLocationEffect.class, NewLocationEffect.LAYOUT),
        entry(
            "DiscardLocationEffect",
            SERVER,
            DiscardLocationEffect.class,
            DiscardLocationEffect.LAYOUT),
        entry("LocationEffectInfo", SERVER, LocationEffectInfo.class, LocationEffectInfo.LAYOUT),
        entry("InventoryInfo", SERVER, InventoryInfo.class, InventoryInfo.layout(dialect)),
        entry("NewItem", SERVER, NewItem.class, NewItem.LAYOUT),
        entry("DiscardItem", SERVER, DiscardItem.class, DiscardItem.LAYOUT),
        entry("ItemInfo", SERVER, ItemInfo.class, ItemInfo.LAYOUT),
        entry("ItemUpdate", SERVER, ItemUpdate.class, ItemUpdate.LAYOUT),
        entry("PickupItem", CLIENT, PickupItem.class, PickupItem.LAYOUT),
        entry("PickupInfo", SERVER, PickupInfo.class, PickupInfo.LAYOUT),
        entry("Inventory", CLIENT, InventoryRequest.class, InventoryRequest.LAYOUT),
        entry("ApplyItemCustomizationChanges", CLIENT, CustomizeItems.class, CustomizeItems.LAYOUT),
        entry("RecipeBookInfo", SERVER, RecipeBookInfo.class, RecipeBookInfo.LAYOUT),
        entry("StickerbookInfo", SERVER, StickerbookInfo.class, StickerbookInfo.LAYOUT),
        entry("TalentCategoryPointsInfo", SERVER, TalentPoints.class, TalentPoints.LAYOUT),
        entry("TalentSelectionInfo", SERVER, TalentSelection.class, TalentSelection.LAYOUT),
        entry(
            "UnlockSkillTalentPreselectionInfo",
            SERVER,
            TalentPresetsBought.class,
            TalentPresetsBought.LAYOUT),
        entry("VariationInfo", SERVER, VariationInfo.class, VariationInfo.LAYOUT),
        entry("ObstacleUpdate", SERVER, ObstacleUpdate.class, ObstacleUpdate.LAYOUT),
        entry("PropInfo", SERVER, PropInfo.class, PropInfo.LAYOUT),
        entry("PropInteraction", CLIENT, PropInteraction.class, PropInteraction.LAYOUT),
        entry("QuestLogInfo", SERVER, QuestLogInfo.class, QuestLogInfo.LAYOUT),
        entry("ChapterProgress", SERVER, ChapterProgress.class, ChapterProgress.LAYOUT),
        entry("SpecialOffer", SERVER, SpecialOffer.class, SpecialOffer.LAYOUT),
        entry("TimedOffersInfo", SERVER, TimedOffersInfo.class, TimedOffersInfo.LAYOUT),
        entry("AchievementInfo", SERVER, AchievementInfo.class, AchievementInfo.LAYOUT),
        entry("PlayerQueryResult", SERVER, PlayerQueryResult.class, PlayerQueryResult.LAYOUT),
        entry("Notification", SERVER, Notification.class, Notification.LAYOUT),
        entry("UseStickerBookItem", CLIENT, UseNamedItem.class, UseNamedItem.LAYOUT));
  }

  private static <C extends Command> Entry<C> entry(
      String name, Set<Side> senders, Class<C> type, Layout<C> layout) {
    return new Entry<>(name + "Command", senders, type, layout, null);
  }

  private static <C extends Command> Entry<C> cast(
      String name, Class<C> type, Layout<C> layout, Tail<?> suffix) {
    return new Entry<>(name + "Command", BOTH, type, layout, suffix);
  }
}
