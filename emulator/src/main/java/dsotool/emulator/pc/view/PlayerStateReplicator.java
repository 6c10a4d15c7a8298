package dsotool.emulator.pc.view;

import dsotool.db.template.Levels;
import dsotool.db.template.Skill;
import dsotool.emulator.pc.world.Drop;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.PlayerListener;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.emulator.pc.world.item.OwnedItem;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.combat.ActorStatsUpdate;
import dsotool.protocol.pc.command.combat.ShowDeathDialog;
import dsotool.protocol.pc.command.item.DiscardItem;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.item.PickupInfo;
import dsotool.protocol.pc.command.player.AndermantSpent;
import dsotool.protocol.pc.command.player.CurrencyChanged;
import dsotool.protocol.pc.command.player.Experience;
import dsotool.protocol.pc.command.player.PlayerLevelUpdate;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.session.Notice;
import dsotool.protocol.pc.command.talent.TalentPoints;
import dsotool.protocol.pc.value.Money;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** Tells one client what concerns its own player alone. */
final class PlayerStateReplicator implements PlayerListener {
  private final ClientBuild build;
  private final Outgoing out;
  private final Supplier<Player> self;

  /** The level for which the client has its skill book. */
  private int bookLevel = Integer.MAX_VALUE;

  PlayerStateReplicator(ClientBuild build, Outgoing out, Supplier<Player> self) {
    this.build = build;
    this.out = out;
    this.self = self;
  }

  static Money money(Player player) {
    return Money.of(player.career().andermant(), player.career().gold());
  }

  static Experience progress(Player player) {
    Levels levels = player.playerClass().levels();
    int level = player.level();
    return Experience.of(
        level,
        (int) player.career().experience(),
        (int) levels.at(level).experience(),
        (int) levels.nextStart(level));
  }

  /** Every skill of the class. The client puts those that are marked as new on its bar itself. */
  void sendSkillBook() {
    Player player = self.get();
    List<SkillBookInfo.SkillEntry> entries =
        player.playerClass().book().stream()
            .sorted(Comparator.comparing(Skill::hidden))
            .limit(SkillBookInfo.MAX_SKILLS)
            .map(
                skill -> {
                  boolean unlocked = skill.unlockLevel() <= player.level();
                  return new SkillBookInfo.SkillEntry(
                      skill.wireIndex(),
                      unlocked,
                      skill.hidden(),
                      unlocked && !skill.hidden() && skill.unlockLevel() > bookLevel);
                })
            .toList();
    bookLevel = player.level();
    if (build.has(Quirk.SKILL_BOOK) && !entries.isEmpty()) {
      tell(new SkillBookInfo(entries));
    }
  }

  void sendTalentPoints() {
    out.general(TalentPoints.ofExperience(progress(self.get()).xp()));
  }

  @Override
  public void vitalsChanged() {
    tell(new ActorStatsUpdate(self.get().health(), (float) self.get().resource(), 0));
  }

  @Override
  public void experienceChanged(boolean newLevel) {
    Experience now = progress(self.get());
    if (newLevel) {
      sendSkillBook();
    }
    tell(new XpChanged(now.xp(), now.level(), now.levelStart(), now.nextLevelStart(), newLevel));
    if (newLevel) {
      // Later builds level up without this, and its layout there is disputed.
      if (!build.hasLaterFields()) {
        tell(new PlayerLevelUpdate(now.level(), 0, "", 0, 0));
      }
      sendSkillBook();
      sendTalentPoints();
    }
  }

  @Override
  public void moneyChanged() {
    tell(new CurrencyChanged(money(self.get()), false));
  }

  @Override
  public void inventoryStated(Inventory before) {
    ItemCommands.changes(before, self.get()).forEach(this::tell);
  }

  @Override
  public void dropped(Drop drop) {
    out.general(new NewItem(ItemCommands.record(drop.item(), ActorCommands.vec(drop.position()))));
  }

  @Override
  public void dropGone(Drop drop, boolean pickedUp) {
    OwnedItem item = drop.item();
    out.general(new DiscardItem(item.id(), pickedUp));
    if (pickedUp && drop.isCoins()) {
      tell(
          new Notice(
              Notice.MONEY_PICKED_UP,
              List.of(
                  new Notice.Param(Notice.Param.NUMBER, 0, ""),
                  new Notice.Param(Notice.Param.NUMBER, item.amount(), ""),
                  new Notice.Param(Notice.Param.ITEM, item.id(), ""),
                  new Notice.Param(Notice.Param.TEXT, 0, item.template()))));
    } else if (pickedUp) {
      tell(new PickupInfo(item.template()));
    }
  }

  @Override
  public void mayRespawn() {
    out.general(new ShowDeathDialog());
  }

  @Override
  public void paidToRespawn(int andermant) {
    out.general(new AndermantSpent(andermant));
  }

  private void tell(Command command) {
    out.about(self.get().id(), command);
  }
}
