package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.bot.pc.ChatConnection;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.protocol.pc.message.ChatLine;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ChatTest {
  @TempDir Path data;
  private PcTestServer pc;
  private ChatConnection ann;
  private ChatConnection bob;
  private ChatConnection far;

  @BeforeEach
  void gather() {
    pc = new PcTestServer(data, PcTestServer.emptyWorld());
    ann = pc.enter("Ann").client.chat().orElseThrow();
    bob = pc.enter("Bob").client.chat().orElseThrow();
    far = pc.enter("Far").client.chat().orElseThrow();
    pc.operate("teleport Far " + PcTestServer.HUB);
  }

  @AfterEach
  void stop() {
    pc.close();
  }

  @Test
  void joiningNamesTheRoomWithTheInstanceId() {
    assertThat(ann.lines().get(0).toText()).matches("e#Map__1_[0-9a-f-]{36}");
  }

  @Test
  void aLineReachesTheMapOrTheRegionAndNeverAsAnAdministrators() {
    ann.type(new ChatLine.Say("map", "en", ChatLine.ADMINISTRATOR, "we are #1"));
    ann.type(new ChatLine.Say("region", "en", ChatLine.PLAYER, "anyone?"));
    pc.pass(0.5);
    assertThat(said(bob))
        .containsExactly("rm#map#en#Ann#ha#we are #1", "rm#region#en#Ann#ha#anyone?");
    assertThat(said(far)).containsExactly("rm#region#en#Ann#ha#anyone?");
  }

  @Test
  void aWhisperReachesOneByNameInAnyCase() {
    ann.type(new ChatLine.Whisper("FAR", ChatLine.PLAYER, "psst"));
    ann.type(new ChatLine.Whisper("Nobody", ChatLine.PLAYER, "psst"));
    pc.pass(0.5);
    assertThat(said(far)).containsExactly("rw#Ann#ha#psst");
    assertThat(said(bob)).isEmpty();
    assertThat(said(ann)).singleElement().asString().endsWith("Nobody is not online.");
  }

  @Test
  void aBurstIsCutShortAndTheOperatorIsHeardEverywhere() {
    IntStream.range(0, 60)
        .forEach(i -> ann.type(new ChatLine.Say("region", "en", ChatLine.PLAYER, "spam")));
    pc.pass(0.5);
    pc.operate("say Back in five");
    assertThat(said(far)).hasSize(21).last().asString().endsWith("#hb#Back in five");
  }

  @Test
  void aMutedPlayerIsHeardByNobodyUntilTheTimeIsUp() {
    assertThat(pc.operate("mute ann 1")).endsWith("muted for 1 min.");
    ann.type(new ChatLine.Say("region", "en", ChatLine.PLAYER, "early"));
    ann.type(new ChatLine.Whisper("Bob", ChatLine.PLAYER, "early"));
    pc.pass(60);
    ann.type(new ChatLine.Say("map", "en", ChatLine.PLAYER, "late"));
    pc.pass(0.5);

    assertThat(said(bob)).containsExactly("rm#map#en#Ann#ha#late");
    assertThat(said(ann).get(0)).contains("You are muted");
  }

  @Test
  void aBanEndsTheGameAndKeepsTheAccountOutOfAnOpenServer() {
    assertThat(pc.operate("ban Ann Lee")).contains("in quotes");
    pc.operate("ban Bob");
    pc.pass(1.5);
    assertThat(pc.operate("who")).contains("Ann").doesNotContain("Bob");
    assertThatThrownBy(() -> pc.enter("Bob")).isInstanceOf(AssertionError.class);

    pc.operate("unban Bob");
    pc.enter("Bob");
    assertThat(pc.operate("who")).contains("Bob");
  }

  private static List<String> said(ChatConnection window) {
    return window.lines().stream()
        .filter(line -> !(line instanceof ChatLine.Join))
        .map(ChatLine::toText)
        .toList();
  }
}
