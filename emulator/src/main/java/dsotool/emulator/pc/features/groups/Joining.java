package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.Invitations;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.Profile;
import java.sql.SQLException;
import java.util.Optional;
import java.util.OptionalInt;

/** The two ways into a group: the leader invites, or a player asks the leader. */
public final class Joining {
  // How a request to join has ended, by its number on the wire.
  static final int ACCEPTED = 0;
  static final int ASKED_ALREADY = 11;
  private static final int REFUSED = 1;
  private static final int HAS_A_GROUP = 2;
  private static final int HAS_NO_GROUP = 3;
  private static final int OFFLINE = 4;
  private static final int NOT_THE_LEADER = 5;
  private static final int UNKNOWN_NAME = 6;
  private static final int TURNED_OFF = 9;
  private static final int FAILED = 10;

  /** In the order of their numbers on the wire. */
  public enum Failure {
    FULL,
    HAS_ONE,
    EXPIRED,
    NO_SUCH_GROUP;

    @SuppressWarnings("EnumOrdinal") // The order is the wire's.
    int wireNumber() {
      return ordinal();
    }
  }

  /**
   * Why an invitation was not sent: a status of {@link Invitations}, or with none, a full group.
   */
  public record Refusal(OptionalInt status) {}

  private final Caller caller;
  private final Groups groups;
  private final Invitations invitations;

  public Joining(Caller caller) {
    this.caller = caller;
    groups = new Groups(caller);
    invitations = new Invitations(caller);
  }

  /** A sender with no group founds one. */
  public Optional<Refusal> invite(String name) throws SQLException {
    Optional<Group> own = groups.own();
    Optional<Profile> target = caller.named(name);
    OptionalInt obstacle =
        own.filter(group -> !group.isLedBy(caller.id())).isPresent()
            ? OptionalInt.of(Invitations.NOT_ALLOWED)
            : invitations.obstacleTo(Invitations.Kind.TO_GROUP, target);
    if (obstacle.isEmpty() && hasCompany(target.orElseThrow().id())) {
      obstacle = OptionalInt.of(Invitations.HAS_ONE);
    }
    if (obstacle.isPresent() || own.filter(Group::isFull).isPresent()) {
      return Optional.of(new Refusal(obstacle));
    }
    Group group =
        own.isPresent() ? own.get() : groups.create(caller.self().name() + "'s group", false);
    invitations.send(
        Invitations.Kind.TO_GROUP, target.orElseThrow().id(), group.id(), group.name());
    return Optional.empty();
  }

  /** An invitation lapses when its sender is no longer in that group. */
  public Optional<Failure> answerInvitation(int status, int inviter, int groupId)
      throws SQLException {
    boolean invited = invitations.take(Invitations.Kind.TO_GROUP, inviter, groupId);
    if (status != Invitations.JOINED) {
      if (invited) {
        caller.tell(
            inviter,
            News.Kind.GROUP_INVITATION_ANSWERED,
            status == Invitations.HAS_ONE ? status : Invitations.DECLINED,
            groupId);
      }
      return Optional.empty();
    }
    if (!invited) {
      return Optional.of(Failure.EXPIRED);
    }
    Group group = groups.of(inviter).filter(theirs -> theirs.id() == groupId).orElse(null);
    if (group == null || hasCompany(caller.id()) || group.isFull()) {
      return Optional.of(
          group == null
              ? Failure.NO_SUCH_GROUP
              : hasCompany(caller.id()) ? Failure.HAS_ONE : Failure.FULL);
    }
    groups.add(caller.id(), groupId);
    caller.tell(inviter, News.Kind.GROUP_INVITATION_ANSWERED, Invitations.JOINED, groupId);
    return Optional.empty();
  }

  /**
   * Returns why the request was not passed on. The name is a group's, or else its leader's: the
   * client's statuses suggest both.
   */
  public OptionalInt ask(String name, boolean leavesOwn) throws SQLException {
    Optional<Group> named = groups.named(name);
    Optional<Profile> leader = named.isPresent() ? named.map(Group::leader) : caller.named(name);
    Group group = leader.isPresent() ? groups.of(leader.get().id()).orElse(null) : null;
    if (group == null) {
      return OptionalInt.of(leader.isEmpty() ? UNKNOWN_NAME : HAS_NO_GROUP);
    }
    OptionalInt obstacle = obstacleToAsking(group, leader.orElseThrow(), leavesOwn);
    if (obstacle.isEmpty()) {
      if (leavesOwn) {
        groups.leave();
      }
      invitations.send(
          Invitations.Kind.JOIN_REQUEST, group.leader().id(), group.id(), group.name());
    }
    return obstacle;
  }

  public void answerRequest(boolean accepts, int asker, int groupId) throws SQLException {
    if (invitations.take(Invitations.Kind.JOIN_REQUEST, asker, groupId)) {
      boolean hasRoom =
          groups
              .own()
              .filter(
                  group -> group.id() == groupId && group.isLedBy(caller.id()) && !group.isFull())
              .isPresent();
      int status =
          !accepts ? REFUSED : hasCompany(asker) ? HAS_A_GROUP : hasRoom ? ACCEPTED : FAILED;
      if (status == ACCEPTED) {
        groups.add(asker, groupId);
      }
      caller.tell(asker, News.Kind.JOIN_REQUEST_ANSWERED, status, groupId);
    }
  }

  private OptionalInt obstacleToAsking(Group group, Profile asked, boolean leavesOwn)
      throws SQLException {
    if (Circle.GROUP.of(caller.sql(), caller.id()) == group.id()
        || (hasCompany(caller.id()) && !leavesOwn)) {
      return OptionalInt.of(HAS_A_GROUP);
    }
    if (!group.isLedBy(asked.id()) || group.hidden() || group.isFull()) {
      return OptionalInt.of(group.hidden() ? TURNED_OFF : group.isFull() ? FAILED : NOT_THE_LEADER);
    }
    return invitations.obstacleTo(Invitations.Kind.JOIN_REQUEST, Optional.of(asked)).stream()
        .map(
            status ->
                status == Invitations.OFFLINE
                    ? OFFLINE
                    : status == Invitations.ASKED_ALREADY ? ASKED_ALREADY : REFUSED)
        .findFirst();
  }

  /** One who is alone in a group may still join another. */
  private boolean hasCompany(int character) throws SQLException {
    return groups.of(character).filter(group -> group.members().size() > 1).isPresent();
  }
}
