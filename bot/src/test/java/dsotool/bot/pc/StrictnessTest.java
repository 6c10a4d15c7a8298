package dsotool.bot.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.map.GameMap;
import dsotool.net.UdpPort;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.account.EventUpdate;
import dsotool.protocol.pc.command.actor.ActorsEnterVicinity;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupMemberQueryResult;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.ItemUpdate;
import dsotool.protocol.pc.command.item.NewItem;
import dsotool.protocol.pc.command.player.Experience;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.PvpStanding;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.pvp.PvpMatchInfo;
import dsotool.protocol.pc.command.pvp.SetBattlegroundId;
import dsotool.protocol.pc.command.quest.CreatureMarks;
import dsotool.protocol.pc.command.quest.QuestLogInfo;
import dsotool.protocol.pc.command.quest.QuestUpdate;
import dsotool.protocol.pc.command.scene.VariationInfo;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.command.skill.BulletSkill;
import dsotool.protocol.pc.command.skill.CastContext;
import dsotool.protocol.pc.command.skill.DelayedCast;
import dsotool.protocol.pc.command.skill.MeleeSkill;
import dsotool.protocol.pc.command.skill.PlainCast;
import dsotool.protocol.pc.command.skill.Projectile;
import dsotool.protocol.pc.command.skill.ShiftedSkill;
import dsotool.protocol.pc.command.skill.SkillBase;
import dsotool.protocol.pc.command.skill.SkillUse;
import dsotool.protocol.pc.command.skill.TargetBulletSkill;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.command.talent.TalentPoints;
import dsotool.protocol.pc.command.trap.DiscardTrap;
import dsotool.protocol.pc.command.trap.TrapTripped;
import dsotool.protocol.pc.command.travel.ExitInfo;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.pc.value.Vec3;
import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakServer;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.protocol.raknet.packet.Reliability;
import dsotool.protocol.wire.Bits;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The bot fails on each thing that breaks the retail client, shown by a server that does it. */
class StrictnessTest {
  private static final int SELF = 0x10001;
  private static final Capacity CAPACITY = new Capacity(0, 0, 21, 20, 0, 0);
  private static final int NPC = 0x10009;
  private static final MessageCodec CODEC = new MessageCodec(ClientBuild.NEWEST, Side.SERVER);
  private static final GameData DATA = ClientData.loadSample();
  private static final GameMap HUB = DATA.maps().load("s02_lantern_hub");

  private final SimulatedNetwork network = new SimulatedNetwork(1);
  private final List<UdpPort> sockets = new ArrayList<>();
  private PcClient client;
  private Connection server;

  /** A scripted login tier that sends the client on to a scripted map, and stops there. */
  @BeforeEach
  void arrive() {
    Address map =
        serve(
            Message.ServiceName.MAP,
            List.of(Message.MapLoad.of(HUB.id(), 0), new Message.HelloAccepted()));
    Address login =
        serve(
            Message.ServiceName.LOGIN,
            List.of(new Message.Single(Addressed.general(new SwitchMap(map.toString(), false)))));
    client =
        new PcClient(
            network,
            new Launch(
                login,
                null,
                1,
                new SessionId(new UUID(0, 1)),
                Launch.Dialects.of(ClientBuild.NEWEST),
                DATA),
            1);
    client.start();
    pass(1);
    send(new Message.Clock(0, 40_000, 0));
  }

  static Stream<Object[]> faults() {
    Addressed npc =
        Addressed.about(
            0x20001, new NewNpc("x", Bits.EMPTY, Faction.ofNpc(0x20001), 0, Vec3.ZERO, true));
    return Stream.of(
        fault("unknown actor", Addressed.about(0x10002, new Move(0, 0, 0, 0, 0, 0, 0, 0))),
        fault("share a slot", npc),
        fault("has no place", own(inventory(List.of()))),
        fault("placed twice", own(inventory(List.of(cell(1, 0), cell(1, 1), cell(2, 2))))),
        fault("share cell", own(inventory(List.of(cell(1, 0), cell(2, 0))))),
        fault("outside the bag", own(inventory(List.of(cell(1, 0), cell(2, 21))))),
        fault(
            "sockets and",
            own(new ItemUpdate(1, 1, 2, 0, 0, 0, 1, false, false, 0, 0, List.of(""), "", true))),
        fault("unknown trap goes off", own(new TrapTripped(1))),
        fault("unknown trap is discarded", own(new DiscardTrap(1))),
        fault("not 17", own(new QuickSlotsInfo(List.of(Collections.nCopies(18, Slot.EMPTY))))),
        fault("counts of action bars", own(new QuickbarInfo(3, 0))),
        fault("0 entries", own(new SkillBookInfo(List.of()))),
        fault("already over", own(effect(900, 1, SELF))),
        fault("causer level 0", own(effect(5000, 0, SELF))),
        fault("unknown actor", own(effect(5000, 1, 0))),
        fault("is empty", own(new StatusEffects(false, List.of()))),
        fault("does not start above", own(new XpChanged(0, 2, 100, 100, true))),
        fault("share a slot", Addressed.general(new NewItem(item(0x10001)))),
        fault("wrong command", cast(new BulletSkill(base("mage_sleet"), bullet("bullet_swift")))),
        fault("wrong command", cast(new MeleeSkill(base("BoarCharge")))),
        fault(
            "without its points",
            cast(
                new TargetBulletSkill(
                    base("mage_sleet"), bullet("bullet_swift"), NPC, List.of(), List.of()))),
        fault("without its points", cast(new ShiftedSkill(base("BoarHail"), List.of(Vec3.ZERO)))),
        fault("another bullet", cast(new BulletSkill(base("mage_lob"), bullet("")))),
        fault("has no quest", own(QuestUpdate.ofState("no-such", 0, Blanks.NO_STAMP))),
        fault("not in the log", own(QuestUpdate.ofTask("s01-moss", 0, 1, 2, false))),
        fault(
            "in the log twice",
            own(
                new QuestLogInfo(
                    Collections.nCopies(
                        2,
                        new QuestLogInfo.LogEntry("s01-moss", 0, 0, 0, Blanks.zeros(16), 0, ""))))),
        fault("not tracked", own(new CreatureMarks(0, "s01-moss", 0, List.of()))),
        fault("unknown status", own(new GroupInvitationResponse(9, 0, 0, ""))),
        fault(
            "lacks playerLevel",
            own(
                Notification.of(
                    List.of(
                        new Notification.Note(
                            1, Bits.EMPTY, 0, 0, 0, "{\"playerName\":\"\"}", ""))))),
        fault("has no members", Addressed.general(new GroupMemberQueryResult(0, 0, 1, List.of()))),
        fault("its match is ignored", Addressed.general(new SetBattlegroundId("x"))),
        fault("never described", Addressed.general(new PvpMatchInfo(0, 0, List.of(), "x", 0))),
        fault("cannot be read", own(new UnknownCommand(0x7F00, Bits.EMPTY))));
  }

  @ParameterizedTest
  @MethodSource("faults")
  void aFaultyCommandFailsIt(String complaint, Addressed command) {
    standInTheWorld();
    send(new Message.Batch(List.of(command)));
    assertThat(client.failure())
        .hasValueSatisfying(failure -> assertThat(failure).contains(complaint));
  }

  @Test
  void surplusBitsFailIt() {
    standInTheWorld();
    server.send(
        Bits.of(
            CODEC
                .encode(new Message.Batch(List.of(own(new XpChanged(0, 1, 0, 9, false)))))
                .toByteArray()));
    pass(1);
    assertThat(client.failure()).contains("message 0x85 has 7 surplus bits");
  }

  @Test
  void aHoleInTheOrderedStreamFailsIt() {
    standInTheWorld();
    Frame afterTheHole =
        new Frame(Reliability.RELIABLE_ORDERED, 500, 0, 500, 0, null, Bits.ofHex("88"));
    sockets
        .get(0)
        .accept(
            server.route(), new Datagram(Datagram.USUAL_FLAGS, 1, List.of(afterTheHole)).toBytes());
    pass(9);
    assertThat(client.failure()).contains("there is a hole in the ordered stream");
  }

  static Stream<Object[]> faultyArrivals() {
    List<ExitInfo.Exit> everyRow =
        DATA.maps().contents(HUB.info()).exits().stream().map(row -> exit(row.object())).toList();
    return Stream.of(
        arrivalFault("does not open with NewPlayer", without(NewPlayer.class)),
        arrivalFault("was not announced", without(ActorsEnterVicinity.class)),
        arrivalFault("comes before EventUpdate", without(EventUpdate.class)),
        arrivalFault("no talent points", without(TalentPoints.class)),
        arrivalFault("hub_to_cellar_00 never appears", without(VariationInfo.class)),
        arrivalFault("is built 2 times", replacing(new ExitInfo(everyRow))),
        arrivalFault("Guid that the client's map lacks", replacing(npc(Bits.ofHex("ab")))),
        arrivalFault("not 4", replacing(player(List.of(0, 0, 0, 0, 0)))),
        arrivalFault("40 is not live", replacing(player(List.of(0, 1 << 8, 0, 0)))));
  }

  @ParameterizedTest
  @MethodSource("faultyArrivals")
  void aFaultyArrivalFailsIt(String complaint, Function<Addressed, Stream<Addressed>> change) {
    soundArrival()
        .forEach(batch -> send(new Message.Batch(batch.stream().flatMap(change).toList())));

    assertThat(client.failure())
        .hasValueSatisfying(failure -> assertThat(failure).contains(complaint));
  }

  @Test
  void npcsThatAreAnnouncedInsideTheArrivalFailIt() {
    send(new Message.Batch(soundArrival().stream().flatMap(List::stream).toList()));

    assertThat(client.failure()).contains("the NPCs are not announced in a message of their own");
  }

  @Test
  void aCreatureThatIsAnnouncedBeforeItIsDescribedFailsIt() {
    standInTheWorld();
    NewMonster grub =
        new NewMonster(
            "grub",
            List.of(),
            1,
            1,
            0,
            1,
            0,
            Vec3.ZERO,
            0,
            0,
            Faction.ofHostile(7),
            0,
            true,
            -1,
            false,
            "",
            "");
    send(
        new Message.Batch(
            List.of(own(new ActorsEnterVicinity(List.of(7))), Addressed.about(7, grub))));

    assertThat(client.failure())
        .contains("grub is announced before it is described, so it may stay unseen");
  }

  @Test
  void aHeroicMapAtDifficultyZeroFailsIt() {
    send(Message.MapLoad.of("s04_deep_roots", 0));

    assertThat(client.failure())
        .contains("the heroic map s04_deep_roots is entered at difficulty 0");
  }

  @Test
  void itemsThatKeepTheirIdsFromOneMapToTheNextFailIt() {
    standInTheWorld();
    send(new Message.Batch(List.of(Addressed.general(SwitchMap.BACK_TO_LOGIN))));
    pass(2);
    soundArrival().forEach(batch -> send(new Message.Batch(batch)));

    assertThat(client.failure()).contains("item 1 takes the slot of one on the last map");
  }

  /** Sound versions of the faulty commands pass, so each failure is the fault's doing. */
  private void standInTheWorld() {
    for (List<Addressed> batch : soundArrival()) {
      assertThat(client.world()).isEmpty();
      send(new Message.Batch(batch));
    }
    assertThat(client.failure()).isEmpty();
    assertThat(client.world()).isPresent();
  }

  private static List<List<Addressed>> soundArrival() {
    Addressed inventory = own(inventory(List.of(cell(1, 0), cell(2, 1))));
    List<VariationInfo.Variation> variants =
        DATA.maps().contents(HUB.info()).exits().stream()
            .map(row -> new VariationInfo.Variation(exit(row.object()).guid(), -1))
            .toList();
    return List.of(
        List.of(Addressed.general(new ActorsEnterVicinity(List.of(NPC)))),
        List.of(
            own(player(List.of(1 << 2, 0, 0, 0))),
            own(TalentPoints.of(0, 0, 0, 0)),
            inventory,
            own(effect(5000, 1, SELF)),
            own(new VariationInfo(variants)),
            own(new EventUpdate(List.of())),
            Addressed.about(NPC, npc(Bits.of(HUB.npcs().get(0).guid().bytes()))),
            own(new ExitInfo(HUB.exits().stream().map(StrictnessTest::exit).toList())),
            cast(new BulletSkill(base("mage_lob"), bullet("bullet_heavy"))),
            own(new PlayerReady())),
        List.of(inventory));
  }

  private static NewPlayer player(List<Integer> travelBits) {
    return new NewPlayer(
        NewPlayer.Prelude.NONE,
        Vec3.ZERO,
        0,
        "Ann",
        new Look(0, 0, Style.PLAIN),
        0,
        "",
        0,
        1,
        0,
        0,
        Faction.ofLocalPlayer(SELF),
        Experience.of(1, 0, 0, 100),
        travelBits,
        List.of(),
        CAPACITY,
        Money.of(0, 0),
        List.of(),
        PvpStanding.of(-1, 0, ""));
  }

  private static NewNpc npc(Bits guid) {
    return new NewNpc("lamplighter", guid, Faction.ofNpc(NPC), 0, Vec3.ZERO, true);
  }

  private static ExitInfo.Exit exit(GameMap.Exit exit) {
    return new ExitInfo.Exit(exit.name(), exit.destination(), 1, Bits.of(exit.guid().bytes()));
  }

  private static SkillBase base(String skill) {
    return new SkillBase(0, DATA.skills().find(skill).orElseThrow().wireIndex(), 0, 0, 0, false);
  }

  private static Projectile bullet(String id) {
    return new Projectile(Vec4.ZERO, 0, id, null);
  }

  private static Addressed cast(SkillUse use) {
    CastContext context = new CastContext(0, 0, 0, 0, 0, Vec4.ZERO, false);
    return new Addressed(
        use,
        SELF,
        use instanceof ShiftedSkill ? new DelayedCast(context, 0) : new PlainCast(context));
  }

  private static Object[] arrivalFault(
      String complaint, Function<Addressed, Stream<Addressed>> change) {
    return new Object[] {complaint, change};
  }

  private static Function<Addressed, Stream<Addressed>> without(Class<?> type) {
    return each -> Stream.of(each).filter(unused -> !type.isInstance(each.command()));
  }

  private static Function<Addressed, Stream<Addressed>> replacing(Command other) {
    return each ->
        Stream.of(
            other.getClass().isInstance(each.command())
                ? Addressed.about(each.actor(), other)
                : each);
  }

  private static ItemRecord item(int id) {
    return new ItemRecord(
        id,
        0,
        1,
        0,
        0,
        0,
        0,
        0,
        0,
        0,
        "none",
        1,
        0,
        0,
        false,
        false,
        "x",
        "",
        Vec3.ZERO,
        "",
        0,
        "",
        true,
        List.of(),
        List.of(),
        DateTime.NONE);
  }

  private Address serve(String service, List<Message> afterHello) {
    UdpPort port = network.bindUdp(Address.loopback(0), Set.of());
    sockets.add(port);
    port.listen(
        new RakServer(
                network.scheduler(),
                port,
                RakSettings.DEFAULT,
                1,
                connection -> {
                  server = connection;
                  connection.send(CODEC.encode(new Message.ServiceName(service)));
                  return new Peer() {
                    @Override
                    public void receive(Bits message) {
                      afterHello.stream()
                          .filter(unused -> message.firstByte() == 0x8A)
                          .map(CODEC::encode)
                          .forEach(connection::send);
                    }

                    @Override
                    public void closed(Ending ending) {}
                  };
                })
            ::receive);
    return port.address();
  }

  private void send(Message message) {
    server.send(CODEC.encode(message));
    pass(1);
  }

  private void pass(int seconds) {
    for (int frame = 0; frame < seconds * 10; frame++) {
      network.runFor(Duration.ofMillis(100));
      client.keepUp();
    }
  }

  private static Object[] fault(String complaint, Addressed command) {
    return new Object[] {complaint, command};
  }

  private static Addressed own(Command command) {
    return Addressed.about(SELF, command);
  }

  private static InventoryInfo.Pair cell(int item, int cell) {
    return new InventoryInfo.Pair(item, cell);
  }

  private static InventoryInfo inventory(List<InventoryInfo.Pair> bag) {
    return new InventoryInfo(
        List.of(item(1), item(2)),
        List.of(),
        bag,
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        List.of(),
        CAPACITY,
        1,
        1,
        0,
        false);
  }

  private static StatusEffects effect(int endTick, int causerLevel, int causer) {
    return new StatusEffects(
        false,
        List.of(
            new EffectElement(
                1,
                1,
                endTick,
                0,
                endTick - 25,
                0,
                25,
                causerLevel,
                causer,
                false,
                false,
                false,
                EffectElement.Details.of(List.of()))));
  }
}
