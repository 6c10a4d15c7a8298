package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupInvite;
import dsotool.protocol.pc.command.guild.GuildFoundation;
import dsotool.protocol.pc.command.guild.GuildFoundationResponse;
import dsotool.protocol.pc.command.guild.GuildInvitationResponse;
import dsotool.protocol.pc.command.guild.GuildInvite;
import dsotool.protocol.pc.command.guild.GuildKick;
import dsotool.protocol.pc.command.guild.GuildMessageOfTheDay;
import dsotool.protocol.pc.command.guild.GuildMessageOfTheDayChange;
import dsotool.protocol.pc.command.guild.GuildNameEdit;
import dsotool.protocol.pc.command.guild.GuildNameEditResponse;
import dsotool.protocol.pc.command.guild.GuildStatus;
import dsotool.protocol.pc.command.player.RemotePlayerInfo;
import dsotool.protocol.pc.command.social.BuddyList;
import dsotool.protocol.pc.command.social.BuddyStatus;
import dsotool.protocol.pc.command.social.IgnoredList;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.command.social.PlayerQuery;
import dsotool.protocol.pc.command.social.PlayerQueryResult;
import dsotool.protocol.pc.message.ChatLine;
import dsotool.protocol.pc.value.Person;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FriendsAndGuildsTest {
  @TempDir Path data;

  @Test
  void aFriendIsFollowedFromMapToMapAndOffline() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");
      TestPlayer ann =
          pc.enter("Ann")
              .send(new BuddyList(BuddyList.ADD, 0, "bob", false))
              .send(new BuddyList(BuddyList.ADD, 0, "nobody", false));
      ann.heard.clear();

      pc.operate("teleport Bob " + PcTestServer.HUB);
      bob.arriveOn(PcTestServer.HUB);
      assertThat(ann.heard(BuddyStatus.class))
          .flatMap(BuddyStatus::people)
          .extracting(Person::place, person -> person.online().get(0))
          .containsOnly(tuple(PcTestServer.HUB, true));

      bob.logOut().pass(1);
      assertThat(ann.last(BuddyStatus.class).people())
          .singleElement()
          .matches(person -> !person.online().contains(true));
    }
  }

  @Test
  void friendsAndGuildMembersAreListedWithTheirActorsOnceTheyHaveArrived() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");
      TestPlayer ann = pc.enter("Ann").send(new BuddyList(BuddyList.ADD, 0, "Bob", false));
      found(ann, "Mossbacks", true);
      ann.send(new GuildInvite("", "Bob", 0, 0, "")).pass(1);
      Notification.Note note = bob.world().company().takeInvitation().orElseThrow();
      bob.send(new GuildInvitationResponse(0, note.sender(), note.subject(), "")).logOut();

      int actor = pc.enter("Bob").pass(1).self().id();

      assertThat(ann.last(BuddyStatus.class).people()).map(Person::entity).containsExactly(actor);
      assertThat(ann.last(GuildStatus.class).members())
          .map(GuildStatus.Member::entity)
          .containsExactly(ann.self().id(), actor);
    }
  }

  @Test
  void theServerWithholdsAllThatAnIgnoredPlayerSends() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");
      TestPlayer ann = pc.enter("Ann").send(new IgnoredList(BuddyList.ADD, 0, "Bob"));

      bob.say("map", "one")
          .say("region", "two")
          .client
          .chat()
          .orElseThrow()
          .type(new ChatLine.Whisper("Ann", ChatLine.PLAYER, "three"));
      bob.send(new GroupInvite("", "Ann", 0)).pass(1);

      assertThat(ann.chat()).allMatch(line -> line.startsWith("e#"));
      assertThat(ann.world().company().takeInvitation()).isEmpty();
      assertThat(bob.last(GroupInvitationResponse.class).status()).isOne();
      ann.send(new IgnoredList(BuddyList.REMOVE, 0, "Bob"));
      bob.say("map", "four");
      assertThat(ann.chat()).endsWith("rm#map#en#Bob#ha#four");
    }
  }

  @Test
  void searchesAreLiteralAndLikeInvitationsAreRationed() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      pc.enter("Hannah");
      TestPlayer ann = pc.enter("Ann");
      assertThat(ann.send(new PlayerQuery(0, 7, "ANN")).last(PlayerQueryResult.class).people())
          .map(Person::name)
          .containsExactly("Hannah");
      assertThat(ann.send(new PlayerQuery(0, 7, "%")).last(PlayerQueryResult.class).people())
          .isEmpty();
      ann.pass(5).heard.clear();

      for (int i = 0; i < 15; i++) {
        ann.client.send(new PlayerQuery(0, 0, "a"));
        ann.client.send(new GroupInvite("", "nobody", 0));
      }

      assertThat(ann.pass(1).heard(PlayerQueryResult.class)).hasSize(5);
      assertThat(ann.heard(GroupInvitationResponse.class))
          .hasSize(15)
          .filteredOn(answer -> answer.status() == 4)
          .hasSize(10);
    }
  }

  @Test
  void aGuildIsPaidForOnceShownOverHeadsAndKept() {
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer ann = pc.enter("Ann");
      TestPlayer bob = pc.enter("Bob");
      assertThat(
              Stream.of(
                  found(ann, "Mossbacks", false),
                  found(ann, "<b>Moss</b>", true),
                  found(ann, "Mossbacks", true),
                  found(ann, "Others", true),
                  found(bob, "МOSSBACKS", true)))
          .as("too poor, a bad name, founded, has one, looks like a name that is taken")
          .containsExactly(2, 4, 0, 1, 3);
      assertThat(List.of(ann.world().money().andermant(), bob.world().money().andermant()))
          .containsExactly(500, 600);
      assertThat(bob.last(RemotePlayerInfo.class).guild()).isEqualTo("Mossbacks");

      ann.send(new GuildMessageOfTheDayChange(0, "Tea at\nfive"))
          .send(new GuildInvite("", "Bob", 0, 0, ""))
          .pass(1);
      Notification.Note note = bob.world().company().takeInvitation().orElseThrow();
      bob.send(new GuildInvitationResponse(0, note.sender(), note.subject(), "")).pass(1);
      bob.send(new GuildMessageOfTheDayChange(0, "Mine"))
          .send(new GuildKick("Ann", 0, 0))
          .say("guild", "hello");
      assertThat(bob.last(GuildMessageOfTheDay.class).text()).isEqualTo("Tea at five");
      assertThat(ann.chat()).endsWith("rm#guild#en#Bob#ha#hello");

      pc.operate("guild-rank Bob leader");
      assertThat(
              ann.send(new GuildNameEdit(0, "", "Annals", true))
                  .last(GuildNameEditResponse.class)
                  .status())
          .isEqualTo(3);
      bob.send(new GuildNameEdit(0, "", "Bobbins", true)).pass(1);
    }
    try (PcTestServer pc = new PcTestServer(data, PcTestServer.emptyWorld())) {
      TestPlayer bob = pc.enter("Bob");

      assertThat(bob.world().money().andermant()).isEqualTo(550);
      assertThat(bob.last(GuildStatus.class).name()).isEqualTo("Bobbins");
      assertThat(bob.last(GuildStatus.class).members())
          .extracting(GuildStatus.Member::name, GuildStatus.Member::rank)
          .containsExactly(tuple("Ann", 1), tuple("Bob", 2));
    }
  }

  private static int found(TestPlayer player, String name, boolean andermant) {
    player.heard.removeIf(each -> each.command() instanceof GuildFoundationResponse);
    return player
        .send(new GuildFoundation(0, "", name, andermant))
        .pass(1)
        .last(GuildFoundationResponse.class)
        .status();
  }
}
