package dsotool.emulator.pc.view;

import dsotool.db.grammar.Stat;
import dsotool.db.map.Point;
import dsotool.db.social.SocialRules;
import dsotool.db.template.Item;
import dsotool.emulator.pc.world.Company;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Ties;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.player.NewRemotePlayer;
import dsotool.protocol.pc.command.player.RemotePlayerInfo;
import dsotool.protocol.pc.command.player.Titles;
import dsotool.protocol.pc.command.player.Worn;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Vec3;
import java.util.List;

/** The commands that tell a client what an actor is. */
public final class ActorCommands {
  private static final int NO_WEAPON = 0;
  private static final int RIGHT_HAND_ONLY = 3;
  private static final int BOTH_HANDS_FILLED = 4;
  private static final int TWO_HANDED = 5;

  private ActorCommands() {}

  public static Vec3 vec(Point point) {
    return new Vec3(point.x(), point.y(), point.z());
  }

  /** For a field of 32 bits, which the client may read as signed. */
  public static int clamped(long number) {
    return (int) Math.min(Integer.MAX_VALUE, number);
  }

  /** {@code summoner} is 0 for none, and for one that the client does not know. */
  static NewMonster of(Creature creature, int summoner) {
    boolean summoned = creature.summoner() != null;
    // The ten attributes that the live service sends, by their numbers. Two are unknown.
    List<NewMonster.MonsterAttribute> attributes =
        List.of(
            attribute(2, (double) creature.maxHealth()),
            attribute(9, 0),
            attribute(10, 0),
            attribute(11, creature.stat(Stat.MIN_DAMAGE)),
            attribute(12, creature.stat(Stat.MAX_DAMAGE)),
            attribute(21, creature.stat(Stat.FIRE_RESISTANCE)),
            attribute(22, creature.stat(Stat.ICE_RESISTANCE)),
            attribute(23, creature.stat(Stat.LIGHTNING_RESISTANCE)),
            attribute(24, creature.stat(Stat.DARK_MAGIC_RESISTANCE)),
            attribute(25, creature.stat(Stat.POISON_RESISTANCE)));
    return new NewMonster(
        creature.template().id(),
        attributes,
        creature.health(),
        creature.maxHealth(),
        clamped(creature.shield()),
        creature.level(),
        creature.facing(),
        vec(creature.position()),
        summoned ? NewMonster.SUMMON : 0,
        summoned ? creature.spawnTick() : 0,
        factionOf(creature),
        summoner,
        true,
        Blanks.NO_TEAM,
        false,
        creature.template().rank(),
        "");
  }

  static NewRemotePlayer of(Player player) {
    return new NewRemotePlayer(
        NewRemotePlayer.USUAL_FLAGS,
        0,
        true,
        vec(player.position()),
        player.facing(),
        player.name(),
        player.company().guild(),
        player.look(),
        player.playerClass().remote().templateRow(),
        worn(player),
        List.of(),
        Math.max(1, player.health()),
        player.maxHealth(),
        maxResource(player),
        0,
        Math.max(1, (int) player.resource()),
        0,
        armament(player),
        Faction.ofRemotePlayer(player.id()),
        0,
        player.level(),
        teamOf(player),
        player.company().honour(),
        titlesOf(player));
  }

  static RemotePlayerInfo lookOf(Player player) {
    return new RemotePlayerInfo(
        player.company().guild(),
        worn(player),
        player.playerClass().remote().animSet(),
        List.of(),
        (int) player.maxHealth(),
        maxResource(player),
        armament(player),
        Faction.ofRemotePlayer(player.id()),
        player.level(),
        teamOf(player),
        titlesOf(player));
  }

  public static int teamOf(Player player) {
    return player.company().seat().map(Ties.Seat::team).orElse(Blanks.NO_TEAM);
  }

  private static Titles titlesOf(Player player) {
    Company company = player.company();
    return Titles.of(
        company.title().type(), company.title().id(), SocialRules.pvpRank(company.honour()));
  }

  /** The stance in which a player holds what is in its hands. */
  public static int armament(Player player) {
    List<List<Integer>> filled =
        player.inventory().worn().stream().map(Inventory.Worn::slots).toList();
    if (filled.contains(List.of(GearSlots.RIGHT_HAND, GearSlots.LEFT_HAND))) {
      return TWO_HANDED;
    }
    if (!filled.contains(List.of(GearSlots.RIGHT_HAND))) {
      return NO_WEAPON;
    }
    return filled.contains(List.of(GearSlots.LEFT_HAND)) ? BOTH_HANDS_FILLED : RIGHT_HAND_ONLY;
  }

  private static Faction factionOf(Creature creature) {
    if (creature.master() instanceof Player) {
      return Faction.ofPlayersSummon(creature.id());
    }
    return creature.template().isTrap()
        ? Faction.ofTrap(creature.id())
        : Faction.ofHostile(creature.id());
  }

  private static List<Worn> worn(Player player) {
    return player.inventory().worn().stream()
        .filter(worn -> GearSlots.isVisible(worn.slot()) && !skinsOf(worn).isEmpty())
        .map(worn -> new Worn(worn.slot(), skinsOf(worn), null))
        .toList();
  }

  private static List<String> skinsOf(Inventory.Worn worn) {
    return worn.template().finding().appearances().stream()
        .filter(each -> each.id().equals(worn.item().appearance()) && !each.skins().isEmpty())
        .findFirst()
        .map(Item.Appearance::skins)
        .orElse(worn.template().skins());
  }

  private static int maxResource(Player player) {
    return Math.max(1, (int) player.stat(Stat.MAX_RESOURCE));
  }

  private static NewMonster.MonsterAttribute attribute(int id, double value) {
    return new NewMonster.MonsterAttribute(id, (float) value);
  }
}
