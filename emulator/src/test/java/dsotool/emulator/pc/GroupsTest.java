package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.bot.pc.Launch;
import dsotool.bot.pc.model.KnownActor;
import dsotool.bot.pc.play.Bot;
import dsotool.bot.pc.play.FreePlay;
import dsotool.bot.pc.play.TeamPlay;
import dsotool.db.template.CharClass;
import dsotool.emulator.Server;
import dsotool.emulator.host.Tier;
import dsotool.emulator.pc.map.WorldStatus;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.UnknownCommand;
import dsotool.protocol.pc.command.combat.Resurrect;
import dsotool.protocol.pc.command.group.GroupEdit;
import dsotool.protocol.pc.command.group.GroupEditResponse;
import dsotool.protocol.pc.command.group.GroupFoundation;
import dsotool.protocol.pc.command.group.GroupFoundationResponse;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupInvite;
import dsotool.protocol.pc.command.group.GroupJoinRequest;
import dsotool.protocol.pc.command.group.GroupJoinRequestResponse;
import dsotool.protocol.pc.command.group.GroupKick;
import dsotool.protocol.pc.command.group.GroupLeave;
import dsotool.protocol.pc.command.group.GroupList;
import dsotool.protocol.pc.command.group.GroupMemberQuery;
import dsotool.protocol.pc.command.group.GroupMemberQueryResult;
import dsotool.protocol.pc.command.group.GroupQuery;
import dsotool.protocol.pc.command.group.GroupQueryResult;
import dsotool.protocol.pc.command.group.GroupingFailed;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.value.Person;
import dsotool.protocol.wire.Bits;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GroupsTest {
  private static final List<String> SIX = List.of("Bot1", "Bot2", "Bot3", "Bot4", "Bot5", "Bot6");

  @TempDir Path data;

  @Test
  void fiveBotsClearTheMillInOneInstanceWhileASixthGetsAnother() {
    try (PcTestServer pc = new PcTestServer(data)) {
      List<Bot> bots = new ArrayList<>();
      for (int number = 1; number <= SIX.size(); number++) {
        TestPlayer maker = pc.player(number).enterAs(Bot.nameOf(number), CharClass.WARRIOR);
        pc.operate("teleport " + Bot.nameOf(number) + " " + PcTestServer.HUB);
        maker.arriveOn(PcTestServer.HUB).logOut();
        Launch launch = pc.launchOfBot(number);
        bots.add(new Bot(pc.network, launch, number, Bot.nameOf(number), line -> {}));
      }
      TeamPlay.formGroups(bots);
      List<CompletableFuture<Bot.Report>> runs =
          bots.stream()
              .map(
                  bot ->
                      FreePlay.start(
                          bot,
                          Duration.ZERO,
                          Duration.ofSeconds(15),
                          true,
                          1,
                          new SplittableRandom(1),
                          null))
              .toList();
      pc.pass(8 + PcTestServer.LOADING_SECONDS);
      SIX.forEach(name -> pc.operate("teleport " + name + " s05_mill"));
      pc.pass(3 + PcTestServer.LOADING_SECONDS);

      assertThat(pc.server.status().instances())
          .extracting(WorldStatus.Instance::map, WorldStatus.Instance::players)
          .containsExactlyInAnyOrder(tuple("s05_old_mill", 5), tuple("s05_old_mill", 1));
      pc.network.runUntil(
          () -> runs.stream().allMatch(CompletableFuture::isDone), Duration.ofMinutes(30));
      assertThat(runs)
          .map(run -> run.getNow(null))
          .extracting(Bot.Report::problem, Bot.Report::map)
          .containsOnly(tuple(null, PcTestServer.HUB));
    }
  }

  @Test
  void aGroupSpansMapTiersChatsAcrossMapsAndOutlastsARestart() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer cid = pc.enter("Cid");
      pc.operate("teleport Ann s05_mill");
      ann.arriveOn("s05_old_mill");
      try (Server newer = pc.start(data, PcTestServer.emptyWorld(), List.of(Tier.MAP))) {
        TestPlayer bob = pc.enter("Bob");
        ann.invite(bob);
        assertThat(ann.commandNames()).endsWith("GroupStatus", "GroupInvitationResponse");
        assertThat(bob.group().members())
            .extracting(Person::name, Person::place, Person::role, Person::entity)
            .containsExactly(
                tuple("Ann", "s05_old_mill", 0, 0),
                tuple("Bob", PcTestServer.HOLLOW, 1, bob.self().id()));

        bob.say("group", "over here");
        assertThat(ann.chat())
            .contains("e#Group__1_" + bob.group().group(), "rm#group#en#Bob#ha#over here");
        assertThat(cid.chat()).noneMatch(line -> line.contains("over here"));

        newer.operate("teleport Bob s05_mill");
        bob.arriveOn("s05_old_mill").pass(1);
        assertThat(ann.sees(KnownActor.Kind.PLAYER)).map(KnownActor::name).containsExactly("Bob");
        assertThat(ann.group().members().get(1).entity()).isEqualTo(bob.self().id());
      }
    }
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");
      assertThat(bob.group().members())
          .extracting(Person::name, person -> person.online().get(0))
          .containsExactly(tuple("Ann", false), tuple("Bob", true));

      bob.send(new GroupLeave(0)).pass(1);
      assertThat(bob.group().members()).isEmpty();
      assertThat(bob.chat()).endsWith("l#group");
    }
  }

  @Test
  void anAnswerCountsOnlyForAnInvitationThatWasMadeAndOnlyOnce() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      TestPlayer cid = pc.enter("Cid");
      ann.invite(bob);
      Command accept =
          new GroupInvitationResponse(0, ann.client.characterId(), ann.group().group(), "Bob");

      bob.send(new GroupKick("Ann", 0, 0)).send(new GroupInvite("Ann", "Cid", 0));
      assertThat(bob.last(GroupInvitationResponse.class).status()).isEqualTo(5);
      ann.send(new GroupKick("BOB", 0, 0)).pass(1);
      assertThat(bob.commandNames()).endsWith("GroupKick", "GroupStatus");
      ann.send(new GroupInvite("", "Cid", 0)).send(new GroupInvite("", "Cid", 0));
      assertThat(ann.last(GroupInvitationResponse.class).status()).isEqualTo(8);
      pc.pass(301);
      Stream.of(bob, cid)
          .forEach(
              player ->
                  assertThat(player.send(accept).last(GroupingFailed.class).reason()).isEqualTo(2));

      assertThat(ann.group().members()).map(Person::name).containsExactly("Ann");
    }
  }

  @Test
  void theFinderLeadsIntoAGroupWhoseNameStaysText() throws IOException {
    String name = "a\",\"playerName\":\"X\\ #é";
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann =
          pc.enter("Ann")
              .send(new GroupFoundation(0, "", "two\nlines", false))
              .send(new GroupFoundation(0, "", name, false))
              .pass(1);
      assertThat(ann.heard(GroupFoundationResponse.class))
          .map(GroupFoundationResponse::status)
          .containsExactly(1, 0);
      TestPlayer bob = pc.enter("Bob").send(new GroupQuery(0, 0, Bits.of(new byte[16])));
      GroupQueryResult.Listing listing = bob.last(GroupQueryResult.class).groups().get(0);

      bob.send(new GroupJoinRequest("Ann", listing.name(), 0, 0, false)).pass(1);
      Notification.Note note = ann.world().company().takeInvitation().orElseThrow();
      assertThat(
              new ObjectMapper()
                  .readValue(note.json(), new TypeReference<Map<String, Object>>() {}))
          .containsEntry("groupName", name)
          .containsEntry("playerName", "Bob");
      ann.send(new GroupJoinRequestResponse(0, note.sender(), note.subject(), "", "")).pass(1);
      assertThat(bob.last(GroupJoinRequestResponse.class).status()).isZero();

      ann.send(new GroupList(GroupList.MAKE_LEADER, 0, 0, bob.client.characterId())).pass(1);
      assertThat(bob.group().isLeader()).isTrue();
      bob.send(new GroupEdit(0, "", "Quiet", true)).pass(1);
      assertThat(ann.last(GroupEditResponse.class).name()).isEqualTo("Quiet");
      assertThat(
              ann.send(new GroupQuery(0, 0, Bits.of(new byte[16])))
                  .last(GroupQueryResult.class)
                  .groups())
          .isEmpty();
      assertThat(
              ann.send(new GroupMemberQuery(0, listing.group()))
                  .last(GroupMemberQueryResult.class)
                  .status())
          .isOne();
    }
  }

  @Test
  void aRequestWhoseLayoutIsAGuessIsAnsweredWhateverItsLength() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      ann.heard.clear();

      ann.send(new UnknownCommand(0x96, Bits.ofHex("00")))
          .send(new UnknownCommand(0xA6, Bits.of(new byte[30])));

      assertThat(ann.commandNames()).containsExactly("GroupStatus", "GuildStatus", "IgnoredStatus");
    }
  }

  @Test
  void aMemberIsRevivedOnlyAfterAnOfferAndForOneItem() {
    try (PcTestServer pc =
        new TestMap().with("s01_stump_king", 24, 0).creatureDamage(5000).open(data)) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      ann.invite(bob);
      pc.operate("give Ann misc_resurrect_partymember_01");
      bob.jumpTo(TestMap.at(23, 0)).until(() -> bob.self().isDead());
      Command accept = new Resurrect(bob.self().id(), ann.self().id(), Resurrect.ACCEPT);

      assertThat(bob.send(accept).self().isDead()).isTrue();
      ann.send(new Resurrect(bob.self().id(), 0, Resurrect.REQUEST));
      assertThat(bob.last(Resurrect.class).originator()).isEqualTo(ann.self().id());

      assertThat(bob.send(accept).self().isDead()).isFalse();
      assertThat(ann.bag().countInBag(List.of("misc_resurrect_partymember_01"))).isZero();
    }
  }
}
