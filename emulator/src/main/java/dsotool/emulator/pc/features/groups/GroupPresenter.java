package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.view.PersonCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.protocol.pc.command.group.GroupEditResponse;
import dsotool.protocol.pc.command.group.GroupInvitationResponse;
import dsotool.protocol.pc.command.group.GroupMemberQuery;
import dsotool.protocol.pc.command.group.GroupMemberQueryResult;
import dsotool.protocol.pc.command.group.GroupQueryResult;
import dsotool.protocol.pc.command.group.GroupStatus;
import dsotool.protocol.pc.command.group.GroupingFailed;
import dsotool.protocol.pc.value.Person;
import java.util.List;
import java.util.Optional;

/** Tells a client of its group, and of those in the finder. */
final class GroupPresenter {
  private GroupPresenter() {}

  static void sendStatus(PlayerClient client, Optional<Group> own) {
    int self = client.player().characterId();
    client.sendGeneral(
        own.map(
                group ->
                    new GroupStatus(
                        0,
                        group.id(),
                        group.leader().id(),
                        self,
                        group.isLedBy(self),
                        members(client, group),
                        group.name(),
                        group.hidden(),
                        ""))
            .orElse(new GroupStatus(0, 0, 0, self, false, List.of(), "", false, "")));
  }

  static void sendEdit(PlayerClient client, Optional<Group> own) {
    own.ifPresent(
        group ->
            client.sendGeneral(
                new GroupEditResponse(
                    0,
                    0,
                    client.player().characterId(),
                    group.leader().name(),
                    group.name(),
                    group.hidden())));
  }

  static void sendFailure(PlayerClient client, String name, Joining.Failure failure) {
    client.sendGeneral(
        new GroupingFailed(client.player().characterId(), name, failure.wireNumber()));
  }

  static void sendRefusal(PlayerClient client, String name, Joining.Refusal refusal) {
    refusal
        .status()
        .ifPresentOrElse(
            status ->
                client.send(
                    new GroupInvitationResponse(
                        status, 0, client.player().company().group(), name)),
            () -> sendFailure(client, name, Joining.Failure.FULL));
  }

  static void sendListed(PlayerClient client, int context, List<Group> groups) {
    client.sendGeneral(
        new GroupQueryResult(
            context,
            groups.stream()
                .map(
                    group ->
                        new GroupQueryResult.Listing(
                            group.id(),
                            0,
                            group.name(),
                            group.leader().map(),
                            group.members().size(),
                            0))
                .toList()));
  }

  static void sendMembers(PlayerClient client, GroupMemberQuery query, Optional<Group> group) {
    client.sendGeneral(
        new GroupMemberQueryResult(
            group.isPresent() ? 0 : 1,
            query.context(),
            query.group(),
            group.map(found -> members(client, found)).orElse(List.of())));
  }

  private static List<Person> members(PlayerClient client, Group group) {
    PersonCommands people = new PersonCommands(client.map());
    return group.members().stream()
        .map(
            member ->
                people.inGroup(
                    member,
                    group.isLedBy(member.id()) ? PersonCommands.LEADER : PersonCommands.MEMBER))
        .toList();
  }
}
