package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.db.template.CharClass;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.TestLog;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.RawConnection;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.wire.Bits;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Whatever others send, a bot plays on and the log stays short. */
class BadPeersTest {
  @TempDir Path data;

  @Test
  void aBotPlaysOnThroughGarbageHalfOpenFloodsAndDeafPeers() {
    try (PcTestServer pc = new PcTestServer(data)) {
      Launch launch =
          new Launch(
              pc.server.address(Tier.LOGIN),
              null,
              1,
              TestPlayer.ANY_SESSION,
              Launch.Dialects.of(ClientBuild.REL261),
              PcTestServer.SAMPLE);
      TestPlayer deaf = pc.enter("Deaf");
      pc.operate("spawn Deaf s01_mossling 50");
      pc.operate("teleport Deaf -20 0 140");
      int deafPort = Integer.parseInt(pc.operate("who").replaceAll(".*:", ""));
      pc.network.dropWhen(
          (route, payload) -> route.local().port() == deafPort && payload[0] == (byte) 0xC0);
      pc.operate("level Deaf 2");

      CompletableFuture<Bot.Report> bot =
          FreePlay.start(
              new Bot(pc.network, launch, 1, "Bot", line -> {}),
              Duration.ofSeconds(3),
              Duration.ofSeconds(15),
              false,
              0,
              new Random(1),
              null);
      Random random = new Random(2);
      for (int round = 0; round < 6000; round++) {
        UdpPort stranger = pc.network.bindUdp(Address.loopback(0), Set.of());
        for (Tier tier : Tier.of(Game.PC)) {
          Route route = new Route(stranger.address(), pc.server.address(tier));
          byte[] garbage = new byte[random.nextInt(1400)];
          random.nextBytes(garbage);
          stranger.accept(
              route, Offline.toBytes(new Offline.OpenRequest2(route.remote(), 1292, round)));
          stranger.accept(route, round % 10 == 0 ? garbage : new byte[0]);
        }
        pc.pass(round < 5000 ? 0.001 : 0.02);
      }
      assertThat(bot.getNow(null))
          .matches(report -> report.problem() == null && report.kills() + report.deaths() > 0);
      assertThat(deaf.client.disconnection()).isPresent();
    }
  }

  @Test
  void randomCommandsFromAPlayerCauseNoFault() {
    List<Integer> ids =
        ClientBuild.REL261.commands().entries().stream()
            .map(CommandId::id)
            .filter(id -> id < 0x88 && id != 0x63 && id != 0x62)
            .toList();
    try (PcTestServer pc = new PcTestServer(data)) {
      TestPlayer bystander = pc.enter("Ann");
      int character = pc.player(2).enterAs("Eve", CharClass.MAGE).logOut().client.characterId();
      RawConnection eve = new RawConnection(pc, Tier.MAP);
      eve.exchange(
          RawConnection.hello(2, TestPlayer.ANY_SESSION, character),
          new Message.MapLoaded(),
          new Message.Request(new StillAlive(0)));
      assertThat(pc.operate("level Eve 5")).isEqualTo("Eve is level 5.");
      Random random = new Random(3);
      String log =
          TestLog.of(
              () -> {
                for (int i = 0; i < 20_000; i++) {
                  byte[] body = new byte[70];
                  IntStream.range(0, body.length)
                      .forEach(
                          at ->
                              body[at] =
                                  (byte)
                                      (random.nextInt(3) == 0
                                          ? random.nextInt()
                                          : random.nextInt(2)));
                  body[0] = (byte) 0x8B;
                  body[1] = ids.get(random.nextInt(ids.size())).byteValue();
                  body[2] = 0;
                  eve.send(Bits.of(body));
                  pc.pass(0.004);
                }
              });
      assertThat(log).contains("ignored").doesNotContain("ERROR");
      assertThat(eve.ending).isNull();
      assertThat(bystander.pass(0).client.disconnection()).isEmpty();
    }
  }

  @Test
  void theLogCannotBeFlooded() {
    try (PcTestServer pc = new PcTestServer(data)) {
      String log =
          TestLog.of(
              () -> {
                List<RawConnection> crowd =
                    Stream.generate(() -> new RawConnection(pc, Tier.MAP)).limit(250).toList();
                crowd.forEach(
                    raw ->
                        raw.send(
                            RawConnection.FROM_CLIENT.encode(
                                Hello.of(
                                    1,
                                    TestPlayer.ANY_SESSION,
                                    0,
                                    true,
                                    "\u001b[2J\n" + "x".repeat(5000)))));
                pc.pass(1);
              });
      assertThat(log.lines())
          .hasSizeBetween(100, 110)
          .allMatch(line -> line.length() < 700 && !line.contains("\u001b"));
    }
  }
}
