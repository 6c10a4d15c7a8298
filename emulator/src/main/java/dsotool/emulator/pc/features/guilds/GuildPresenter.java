package dsotool.emulator.pc.features.guilds;

import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Contacts;
import dsotool.emulator.pc.social.Profile;
import dsotool.emulator.pc.view.PersonCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.guild.GuildFoundationResponse;
import dsotool.protocol.pc.command.guild.GuildMessageOfTheDay;
import dsotool.protocol.pc.command.guild.GuildNameEditResponse;
import dsotool.protocol.pc.command.guild.GuildStatus;
import dsotool.protocol.pc.value.DateTime;
import java.sql.SQLException;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Tells a client of its guild. */
final class GuildPresenter {
  /**
   * The live service follows every status with the ignored, and that replaces the client's list.
   */
  record Status(Optional<Guild> guild, List<Profile> ignored) {
    static Status of(Caller caller) throws SQLException {
      return new Status(new Guilds(caller).own(), new Contacts(caller).list(Contacts.Kind.IGNORED));
    }
  }

  private GuildPresenter() {}

  static void sendStatus(PlayerClient client, Status status) {
    int self = client.player().characterId();
    PersonCommands people = new PersonCommands(client.map());
    client.sendGeneral(
        status
            .guild
            .map(
                guild ->
                    new GuildStatus(
                        0,
                        guild.id(),
                        guild.name(),
                        self,
                        true,
                        guild.leader(),
                        guild.members().size(),
                        guild.members().stream().map(each -> member(people, each)).toList()))
            .orElse(new GuildStatus(0, 0, "", self, false, 0, 0, List.of())));
    client.sendGeneral(PersonCommands.ignored(client.player(), status.ignored));
  }

  static void sendMessage(PlayerClient client, Optional<Guild> own) {
    own.ifPresent(guild -> client.sendGeneral(new GuildMessageOfTheDay(guild.message(), 0)));
  }

  static void sendFounding(PlayerClient client, String name, Optional<GuildNames.Refusal> refusal) {
    int status =
        refusal
            .map(
                why ->
                    switch (why) {
                      case HAS_A_GUILD, UNCHANGED -> 1;
                      case TOO_POOR -> 2;
                      case TAKEN -> 3;
                      case NOT_ALLOWED -> 4;
                    })
            .orElse(0);
    client.sendGeneral(
        new GuildFoundationResponse(status, client.player().characterId(), "", name, false));
  }

  static void sendRenaming(PlayerClient client, String name, Optional<GuildNames.Refusal> refusal) {
    int status =
        refusal
            .map(
                why ->
                    switch (why) {
                      case TOO_POOR -> 1;
                      case TAKEN -> 2;
                      case NOT_ALLOWED, HAS_A_GUILD -> 3;
                      case UNCHANGED -> 4;
                    })
            .orElse(0);
    client.sendGeneral(
        new GuildNameEditResponse(status, 0, client.player().name(), 0, name, false));
  }

  private static GuildStatus.Member member(PersonCommands people, Guild.Member member) {
    Profile profile = member.profile();
    DateTime joined = DateTime.of(member.joined());
    return new GuildStatus.Member(
        profile.id(),
        people.actorOf(profile),
        profile.name(),
        profile.characterClass(),
        profile.level(),
        Collections.nCopies(2, profile.online()),
        false,
        member.rank(),
        List.of(
            joined.year(),
            joined.month(),
            joined.day(),
            joined.hour(),
            joined.minute(),
            joined.second()));
  }
}
