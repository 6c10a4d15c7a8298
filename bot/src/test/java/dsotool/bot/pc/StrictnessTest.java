package dsotool.bot.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.net.UdpPort;
import dsotool.net.simulated.SimulatedNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.actor.Move;
import dsotool.protocol.pc.command.actor.NewNpc;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.effect.StatusEffects;
import dsotool.protocol.pc.command.item.InventoryInfo;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.player.NewPlayer;
import dsotool.protocol.pc.command.player.PlayerReady;
import dsotool.protocol.pc.command.player.Progress;
import dsotool.protocol.pc.command.player.QuickSlotsInfo;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.command.player.SkillBookInfo;
import dsotool.protocol.pc.command.player.Slot;
import dsotool.protocol.pc.command.player.Standing;
import dsotool.protocol.pc.command.player.XpChanged;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.pc.value.Capacity;
import dsotool.protocol.pc.value.DateTime;
import dsotool.protocol.pc.value.Faction;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Money;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.pc.value.Vec3;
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
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The bot fails on each thing that breaks the retail client, shown by a server that does it. */
class StrictnessTest {
  private static final int SELF = 0x10001;
  private static final Capacity CAPACITY = new Capacity(0, 0, 21, 20, 0, 0);
  private static final MessageCodec CODEC = new MessageCodec(ClientBuild.REL261, Side.SERVER);
  private static final GameData DATA = ClientData.loadSample();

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
            List.of(Message.MapLoad.of("s01_mossy_hollow", 0), new Message.HelloAccepted()));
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
                Launch.Dialects.of(ClientBuild.REL261),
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
        fault("not 17", own(new QuickSlotsInfo(List.of(Collections.nCopies(18, Slot.EMPTY))))),
        fault("counts of action bars", own(new QuickbarInfo(3, 0))),
        fault("0 entries", own(new SkillBookInfo(List.of()))),
        fault("already over", own(effect(900, 1, SELF))),
        fault("causer level 0", own(effect(5000, 0, SELF))),
        fault("unknown actor", own(effect(5000, 1, 0))),
        fault("is empty", own(new StatusEffects(false, List.of()))),
        fault("does not start above", own(new XpChanged(0, 2, 100, 100, true))),
        fault("cannot be read", own(new UnknownCommand(0xA7, Bits.EMPTY))));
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

  @Test
  void anArrivalMustOpenWithNewPlayerAndEndWithPlayerReady() {
    send(new Message.Batch(List.of(own(new PlayerReady()))));
    assertThat(client.failure()).contains("the arrival does not open with NewPlayer");
  }

  /** Sound versions of the faulty commands pass, so each failure is the fault's doing. */
  private void standInTheWorld() {
    NewPlayer player =
        new NewPlayer(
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
            Progress.of(1, 0, 0, 100),
            List.of(),
            List.of(),
            CAPACITY,
            Money.of(0, 0),
            List.of(),
            Standing.NONE);
    send(
        new Message.Batch(
            List.of(
                own(player),
                own(inventory(List.of(cell(1, 0), cell(2, 1)))),
                own(effect(5000, 1, SELF)))));
    assertThat(client.world()).isEmpty();
    send(new Message.Batch(List.of(own(new PlayerReady()))));
    assertThat(client.failure()).isEmpty();
    assertThat(client.world()).isPresent();
  }

  private Address serve(String service, List<Message> afterHello) {
    UdpPort port = network.bindUdp(Address.loopback(0), Set.of());
    sockets.add(port);
    port.listen(
        new RakServer(
                network.agenda(),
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
    List<ItemRecord> items =
        IntStream.of(1, 2)
            .mapToObj(
                id ->
                    new ItemRecord(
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
                        DateTime.NONE))
            .toList();
    return new InventoryInfo(
        items, List.of(), bag, List.of(), List.of(), List.of(), List.of(), List.of(), List.of(),
        List.of(), List.of(), List.of(), CAPACITY, 1, 1, 0, false);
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
