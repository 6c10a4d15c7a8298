package dsotool.emulator.pc.features.invitations;

import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dsotool.emulator.pc.feature.ArrivalStage;
import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Invitations;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.Profile;
import dsotool.emulator.pc.social.SharedStore;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.store.Sql;
import dsotool.protocol.pc.command.social.Notification;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.wire.Bits;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Shows a player each invitation as it is made, and on arrival those that still wait. */
public final class InvitationsFeature implements Feature {
  private static final int GUID_BYTES = 16;

  private record Described(Invitations.Waiting invitation, String json) {}

  @Override
  public void install(FeatureRegistry registry) {
    registry.onArrival(
        ArrivalStage.PLAYER,
        client -> {
          client.sendGeneral(Notification.NONE);
          SharedStore.of(client.player())
              .read(caller -> waiting(caller, each -> true), found -> send(client, found));
        });
    registry.onNews(
        News.Kind.INVITED,
        news ->
            caller ->
                waiting(
                    caller,
                    each ->
                        each.sender().id() == news.other()
                            && each.kind().wireNumber == news.status()),
        InvitationsFeature::send);
  }

  private static List<Described> waiting(Caller caller, Predicate<Invitations.Waiting> test)
      throws SQLException {
    List<Described> found = new ArrayList<>();
    for (Invitations.Waiting invitation : new Invitations(caller).waiting()) {
      if (test.test(invitation)) {
        found.add(new Described(invitation, describe(caller.sql(), invitation)));
      }
    }
    return found;
  }

  /** The client opens no dialogue unless every key is there. */
  private static String describe(Sql sql, Invitations.Waiting invitation) throws SQLException {
    Profile sender = invitation.sender();
    ObjectNode json =
        sql.first(
                "SELECT title_type, title, (SELECT total(honour) FROM pc_arena_result WHERE"
                    + " character_id = ?1) FROM pc_character WHERE id = ?1",
                row ->
                    JsonNodeFactory.instance
                        .objectNode()
                        .put("titleType", row.getInt(1))
                        .put("achievementTitle", row.getString(2))
                        .put("honorPoints", row.getInt(3)),
                sender.id())
            .orElseThrow()
            .put("playerName", sender.name())
            .put("playerLevel", sender.level())
            .put("playerClass", sender.characterClass())
            .put("playerGender", sender.gender())
            .put(
                invitation.kind() == Invitations.Kind.TO_GUILD ? "guildName" : "groupName",
                invitation.name());
    if (invitation.kind() == Invitations.Kind.JOIN_REQUEST) {
      json.put("timeStamp", Blanks.stamp(Optional.of(invitation.sent())));
    }
    return json.toString();
  }

  private static void send(PlayerClient client, List<Described> found) {
    if (!found.isEmpty()) {
      client.sendGeneral(Notification.of(found.stream().map(each -> note(client, each)).toList()));
    }
  }

  private static Notification.Note note(PlayerClient client, Described described) {
    Invitations.Waiting invitation = described.invitation;
    byte[] guid = new byte[GUID_BYTES];
    client.map().random().nextBytes(guid);
    return new Notification.Note(
        invitation.kind().wireNumber,
        Bits.of(guid),
        client.player().characterId(),
        invitation.subject(),
        invitation.sender().id(),
        described.json,
        Blanks.stamp(Optional.of(invitation.sent())));
  }
}
