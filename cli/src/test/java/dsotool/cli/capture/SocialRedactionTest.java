package dsotool.cli.capture;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Run;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.group.GroupFoundation;
import dsotool.protocol.pc.command.group.GroupQuery;
import dsotool.protocol.pc.command.guild.GuildFoundation;
import dsotool.protocol.pc.command.guild.GuildInvite;
import dsotool.protocol.pc.command.guild.GuildMessageOfTheDayChange;
import dsotool.protocol.pc.command.pvp.BoardRequest;
import dsotool.protocol.pc.command.pvp.JoinBattlegroundResponse;
import dsotool.protocol.pc.command.pvp.JoinMatchQueue;
import dsotool.protocol.pc.command.pvp.LeavePvp;
import dsotool.protocol.pc.command.pvp.OverallRequest;
import dsotool.protocol.pc.command.social.BuddyList;
import dsotool.protocol.pc.command.social.IgnoredList;
import dsotool.protocol.pc.command.social.PlayerQuery;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SocialRedactionTest {
  private static final List<String> PERSONAL =
      List.of("Annabel", "Bobbert", "Mossbacks", "Night Owls", "Tea at five", "whispered");

  @TempDir Path folder;

  @Test
  void nothingThatPlayersNameOrSaySurvivesRedaction() throws IOException {
    Path capture = folder.resolve("social.jsonl");
    try (PcTestServer pc =
        new PcTestServer(folder.resolve("data"), PcTestServer.emptyWorld(), capture)) {
      TestPlayer ann = pc.enter("Annabel");
      TestPlayer bob = pc.enter("Bobbert");
      ann.send(new GroupFoundation(0, "Annabel", "Night Owls", false))
          .invite(bob)
          .say("group", "whispered");
      ann.send(new GuildFoundation(0, "Annabel", "Mossbacks", true))
          .pass(1)
          .send(new GuildMessageOfTheDayChange(0, "Tea at five"));
      ann.send(new GuildInvite("Annabel", "Bobbert", 0, 0, "Tea at five"))
          .send(new BuddyList(BuddyList.ADD, 0, "Bobbert", false));
      bob.send(new PlayerQuery(0, 0, "Annabel"))
          .send(new GroupQuery(0, 0, Bits.of(new byte[16])))
          .send(new IgnoredList(BuddyList.ADD, 0, "Annabel"));
      Stream.of(ann, bob).forEach(player -> player.send(new JoinMatchQueue(0, 0, 0)));
      Stream.of(ann, bob)
          .forEach(player -> player.pass(1).send(new JoinBattlegroundResponse(0, 0, true, 0, 0)));
      ann.arriveOn("s08_duel_ring").pass(10).send(new LeavePvp(true));
      bob.pass(5)
          .send(new OverallRequest(0, 10, 0, 1, 4))
          .send(new BoardRequest(4, 0, 10, 0, 1, 4, 0));
    }
    Path redacted = folder.resolve("shared.jsonl");

    assertThat(Run.of("convert", capture, redacted, "--redact").status()).isZero();

    assertThat(Run.of("decode", capture, "--json").out()).contains(PERSONAL);
    assertThat(Run.of("decode", redacted, "--json", "--show-secrets").out())
        .contains(
            "NotificationCommand",
            "GuildStatusCommand",
            "PVPMatchInfoCommand",
            "HonorRankingResponseCommand")
        .doesNotContain(PERSONAL);
  }
}
