package dsotool.bot.pc.play;

import dsotool.bot.Violation;
import dsotool.bot.pc.PcClient;
import dsotool.bot.pc.model.ClientInventory;
import dsotool.bot.pc.model.ClientWorld;
import dsotool.bot.pc.model.KnownActor;
import dsotool.db.GameData;
import dsotool.db.ground.Terrain;
import dsotool.db.map.GameMap;
import dsotool.db.map.Point;
import dsotool.db.template.CastForm;
import dsotool.db.template.CharClass;
import dsotool.db.template.Item;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import dsotool.db.template.StatusEffect;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.account.RosterEntry;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.PickupItem;
import dsotool.protocol.pc.command.skill.BulletSkill;
import dsotool.protocol.pc.command.skill.MeleeSkill;
import dsotool.protocol.pc.command.skill.Projectile;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillBase;
import dsotool.protocol.pc.command.skill.SustainedSkill;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.skill.TargetPointBulletSkill;
import dsotool.protocol.pc.command.skill.TargetSkill;
import dsotool.protocol.pc.command.travel.UnlockMap;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.pc.value.Ticks;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.pc.value.WireUnits;
import java.time.Duration;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** A player's input on one client. Each method does one frame's worth, and says when it is done. */
public final class PlayerInput {
  /** How often a script gets a frame. */
  public static final Duration FRAME = Duration.ofMillis(80);

  private static final double DEFAULT_RUN_SPEED = 5;
  private static final double PICKUP_DISTANCE = 2;

  private final PcClient client;
  private final GameData data;
  private final Map<String, Integer> readyAt = new HashMap<>();
  private int busyUntil;

  public PlayerInput(PcClient client) {
    this.client = client;
    data = client.launch().data();
  }

  public PcClient client() {
    return client;
  }

  /** The map that the character stands on. */
  public ClientWorld world() {
    return client.world().orElseThrow(() -> new Violation("the character is not in the world"));
  }

  /** Plays the character of this name, making it if the account has none such. */
  public boolean enterAs(String name, CharClass charClass) {
    Command screen = client.screen().orElse(null);
    if (screen instanceof CharacterGeneration reply
        && reply.operation() == CharacterGeneration.REFUSED) {
      throw new Violation(
          "the name "
              + name
              + " was refused"
              + (reply.denyReason() == CharacterGeneration.NAME_TAKEN
                  ? ": another account has it"
                  : ", reason " + reply.denyReason()));
    }
    if (screen != null) {
      List<RosterEntry> roster =
          screen instanceof CharacterSelection selection ? selection.characters() : List.of();
      client.send(
          roster.stream()
              .filter(entry -> entry.name().equalsIgnoreCase(name))
              .findFirst()
              .<Command>map(
                  entry -> CharacterSelection.request(CharacterSelection.PLAY, entry.characterId()))
              .orElse(
                  CharacterGeneration.request(
                      CharacterGeneration.CREATE,
                      name,
                      new Look(charClass.wireNumber(), 0, Style.PLAIN))));
    }
    return client.world().isPresent();
  }

  /**
   * Runs around any walls until it is within {@code distance} of the goal, or as near as it can
   * get.
   */
  public boolean runTo(Point goal, double distance) {
    Point from = world().self().position();
    Terrain terrain = world().terrain();
    List<Point> route = terrain.route(from, goal, Double.MAX_VALUE);
    Point next = route.isEmpty() ? terrain.walk(from, goal) : route.get(0);
    double left = from.distanceTo(next);
    if (route.size() <= 1) {
      left = Math.min(left, from.distanceTo(goal) - distance);
      if (left <= 0.01) {
        return true;
      }
    }
    double speed =
        playerClass()
            .map(own -> own.body().runSpeed())
            .filter(stated -> stated > 0)
            .orElse(DEFAULT_RUN_SPEED);
    Point step = from.toward(next, Math.min(left, speed * FRAME.toMillis() / 1000));
    client.send(
        world().moveTo(terrain.walk(from, new Point(step.x(), from.y(), step.z())), client.tick()));
    return false;
  }

  /** The nearest living creature that is no stronger than the player. */
  public Optional<KnownActor> prey() {
    return prey(world().self().maxHealth());
  }

  /** The nearest that has at most so much health, and can be walked to. */
  public Optional<KnownActor> prey(long strongest) {
    KnownActor self = world().self();
    KnownActor nearest = null;
    double least = Double.MAX_VALUE;
    for (KnownActor figure : world().actors().all()) {
      if (figure.kind() == KnownActor.Kind.CREATURE
          && !figure.isDead()
          && figure.maxHealth() <= strongest) {
        double distance = figure.position().distanceTo(self.position());
        if (distance < least && world().terrain().connects(self.position(), figure.position())) {
          nearest = figure;
          least = distance;
        }
      }
    }
    return Optional.ofNullable(nearest);
  }

  /** Closes in, and uses the ready skill that has the longest cooldown. */
  public void attack(KnownActor target) {
    skills().stream()
        .filter(skill -> skill.damageModifier() > 0 && isReady(skill))
        .max(Comparator.comparingDouble(Skill::cooldownSeconds))
        .ifPresent(
            skill -> {
              if (runTo(target.position(), skill.reach().attackRange())) {
                cast(skill, target.id(), target.position());
              }
            });
  }

  /** The skills that the skill book has unlocked. */
  public List<Skill> skills() {
    return world().unlockedSkills().stream()
        .flatMap(index -> data.skills().find(index).stream())
        .toList();
  }

  /** Sends the command that the skill's type calls for. {@code target} is 0 for none. */
  public void cast(Skill skill, int target, Point at) {
    Point from = world().self().position();
    SkillBase base =
        new SkillBase(
            0,
            skill.wireIndex(),
            WireUnits.heading(at.x() - from.x(), at.z() - from.z()),
            client.tick(),
            client.tick(),
            false);
    Projectile projectile =
        new Projectile(Vec4.ZERO, 0, skill.bullet().map(Skill.Bullet::id).orElse(""), null);
    List<Vec3> points = List.of(new Vec3(at.x(), at.y(), at.z()));
    // Which command the client uses for a skill that no server announces is a guess.
    client.send(
        switch (CastForm.of(skill).orElse(CastForm.POINT_BULLET)) {
          case PLAIN -> new MeleeSkill(base);
          case TARGET -> new TargetSkill(base, target);
          case BULLET -> new BulletSkill(base, projectile);
          case TARGET_BULLET -> new TargetBulletSkill(base, projectile, target, List.of(), points);
          case POINT_BULLET -> new TargetPointBulletSkill(base, projectile, points);
          case SHIFTED, SHIFTED_SUMMON -> new ShiftedSkill(base, points);
          case SUSTAINED -> new SustainedSkill(base, base.skill(), base.aim(), base.startTick());
        });
    busyUntil = client.tick() + skill.frames().skillUnblock();
    readyAt.put(skill.id(), client.tick() + Ticks.ofSeconds(skill.cooldownSeconds()));
  }

  /** Fetches what lies on the ground, throwing something away if the bag is full. */
  public boolean loot() {
    ClientInventory bag = world().bag();
    if (bag.onGround().isEmpty()) {
      return true;
    }
    ItemRecord drop = bag.onGround().get(0);
    if (bag.freeCells() == 0) {
      gearInBag()
          .ifPresent(
              surplus -> client.send(InventoryRequest.of(surplus.id(), InventoryRequest.DESTROY)));
    }
    if (runTo(KnownActor.pointOf(drop.position()), PICKUP_DISTANCE)) {
      client.send(new PickupItem(drop.id()));
    }
    return false;
  }

  /** Something in the bag that can be worn and has no other use. */
  public Optional<ItemRecord> gearInBag() {
    return inBag(template -> template.isGear() && template.use().isEmpty());
  }

  public Optional<ItemRecord> mountInBag() {
    return inBag(template -> template.use().flatMap(Item.Use::rideEffectId).isPresent());
  }

  /** The Ids of the effects that an actor holds. */
  public List<String> effectsOn(KnownActor figure) {
    return figure.effects().stream()
        .flatMap(element -> data.effects().find(element.effect()).stream())
        .map(StatusEffect::id)
        .toList();
  }

  /** The map as the bot's own data has it. */
  public GameMap map() {
    return world().scene().present();
  }

  /** Runs to an exit and clicks it. As on a shared exit, only the third string says which it is. */
  public boolean leaveBy(GameMap.Exit exit) {
    boolean there = runTo(exit.position(), exit.range());
    if (there) {
      client.send(new UnlockMap(world().map(), world().map(), exit.name(), false));
    }
    return there;
  }

  private Optional<ItemRecord> inBag(Predicate<Item> test) {
    return world().bag().inBag().stream()
        .filter(item -> data.items().find(item.template()).filter(test).isPresent())
        .findFirst();
  }

  private boolean isReady(Skill skill) {
    double fullResource =
        playerClass()
            .map(own -> own.levels().at(world().progress().level()).resource())
            .orElse(0.0);
    return client.tick() >= Math.max(busyUntil, readyAt.getOrDefault(skill.id(), 0))
        && skill.resourceCost() * fullResource <= world().resource();
  }

  private Optional<PlayerClass> playerClass() {
    return CharClass.ofWireNumber(world().arrival().look().characterClass())
        .flatMap(data::playerClass);
  }
}
