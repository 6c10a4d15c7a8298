package dsotool.bot.pc.model;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.bot.Violation;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupJoinRequestResponse;
import dsotool.protocol.pc.command.group.GroupMemberQueryResult;
import dsotool.protocol.pc.command.group.GroupStatus;
import dsotool.protocol.pc.command.group.GroupingFailed;
import dsotool.protocol.pc.command.guild.GuildFoundationResponse;
import dsotool.protocol.pc.command.guild.GuildInvitationResponse;
import dsotool.protocol.pc.command.guild.GuildNameEditResponse;
import dsotool.protocol.pc.command.guild.GuildStatus;
import dsotool.protocol.pc.command.pvp.MatchMakingInfo;
import dsotool.protocol.pc.command.social.IgnoredStatus;
import dsotool.protocol.pc.command.social.Notification;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A client's group, and the invitations that it shows. */
public final class ClientCompany {
  private static final List<String> KEYS =
      List.of(
          "playerName",
          "playerLevel",
          "playerClass",
          "playerGender",
          "honorPoints",
          "titleType",
          "achievementTitle");
  private static final int GUID_BYTES = 16;

  private final Deque<Notification.Note> invitations = new ArrayDeque<>();
  private @Nullable GroupStatus group;
  private boolean ignoredAreDue;

  /** Most clients never read JSON, and need not load this. */
  private static final class Json {
    static final ObjectMapper MAPPER = new ObjectMapper();
  }

  /** Empty until the server has spoken of it. With no group, it has no members. */
  public Optional<GroupStatus> group() {
    return Optional.ofNullable(group);
  }

  /** The oldest that has not been taken yet. */
  public Optional<Notification.Note> takeInvitation() {
    return Optional.ofNullable(invitations.poll());
  }

  void apply(Command command) {
    Violation.unless(
        !ignoredAreDue || command instanceof IgnoredStatus,
        () -> "GuildStatus is not followed by IgnoredStatus");
    ignoredAreDue = command instanceof GuildStatus;
    checkStatus(command);
    if (command instanceof GroupStatus status) {
      Violation.unless(
          status.members().isEmpty()
              || status.members().stream()
                  .anyMatch(member -> member.character() == status.context()),
          () -> "the player is not among its group's members");
      group = status;
    } else if (command instanceof GroupMemberQueryResult result) {
      Violation.unless(
          result.status() != 0 || !result.members().isEmpty(),
          () -> "a group of the finder has no members");
    } else if (command instanceof Notification notification) {
      notification.notes().forEach(this::show);
    }
  }

  /** The client drops the whole batch of a status that it does not know. */
  private static void checkStatus(Command command) {
    if (command instanceof GroupInvitationResponse answer) {
      check(answer.status(), 8, command);
    } else if (command instanceof GuildInvitationResponse answer) {
      check(answer.status(), 8, command);
    } else if (command instanceof GroupJoinRequestResponse answer) {
      check(answer.status(), 11, command);
    } else if (command instanceof GroupingFailed failure) {
      check(failure.reason(), 3, command);
    } else if (command instanceof GuildFoundationResponse answer) {
      check(answer.status(), 4, command);
    } else if (command instanceof GuildNameEditResponse answer) {
      check(answer.status(), 4, command);
    } else if (command instanceof MatchMakingInfo info) {
      check(info.event(), 6, command);
    }
  }

  private static void check(int status, int highest, Command command) {
    Violation.unless(
        status >= -1 && status <= highest,
        () -> command.getClass().getSimpleName() + " has the unknown status " + status);
  }

  private void show(Notification.Note note) {
    JsonNode sender;
    try {
      sender = Json.MAPPER.readTree(note.json());
    } catch (JsonProcessingException e) {
      throw new Violation("an invitation holds no JSON: " + e.getOriginalMessage());
    }
    List<String> own =
        note.kind() == 3
            ? List.of("guildName")
            : note.kind() == 2 ? List.of("groupName", "timeStamp") : List.of("groupName");
    Stream.concat(KEYS.stream(), own.stream())
        .forEach(
            key ->
                Violation.unless(
                    sender.has(key), () -> "an invitation lacks " + key + ", so it does not open"));
    Violation.unless(note.guid().byteCount() == GUID_BYTES, () -> "an invitation has no guid");
    invitations.add(note);
  }
}
