package dsotool.emulator.pc.features.groups;

import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.Profile;
import dsotool.emulator.store.Names;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The groups in the store, and what one character may do to its own. */
public record Groups(Caller caller) {
  private static final int MAX_LISTED = 50;

  public Optional<Group> own() throws SQLException {
    return of(caller.id());
  }

  Optional<Group> of(int character) throws SQLException {
    return find(Circle.GROUP.of(caller.sql(), character));
  }

  /** Empty for one of another realm, too. */
  Optional<Group> find(int id) throws SQLException {
    List<Profile> members =
        caller.people(
            "JOIN pc_group_member ON character_id = id WHERE group_id = ? ORDER BY position", id);
    return members.isEmpty()
        ? Optional.empty()
        : caller
            .sql()
            .first(
                "SELECT name, hidden FROM pc_group WHERE id = ?",
                row -> new Group(id, row.getString(1), row.getBoolean(2), members),
                id);
  }

  Optional<Group> named(String name) throws SQLException {
    return findAll(
            caller
                .sql()
                .list(
                    "SELECT id FROM pc_group WHERE name_key = ?",
                    row -> row.getInt(1),
                    Names.appearance(name)))
        .stream()
        .findFirst();
  }

  /** Those that are not hidden, and whose leaders are online. */
  List<Group> listed() throws SQLException {
    List<Integer> ids = new ArrayList<>();
    for (Profile leader :
        caller.people(
            """
            JOIN pc_group_member member ON character_id = person.id JOIN pc_group ON pc_group.id = group_id
            WHERE online AND NOT hidden AND position = (SELECT min(position) FROM pc_group_member WHERE group_id = member.group_id)
            ORDER BY group_id DESC LIMIT ?
            """,
            MAX_LISTED)) {
      ids.add(Circle.GROUP.of(caller.sql(), leader.id()));
    }
    return findAll(ids);
  }

  public boolean found(String name, boolean hidden) throws SQLException {
    boolean allowed = own().isEmpty() && Caller.isFitName(name) && named(name).isEmpty();
    if (allowed) {
      create(name, hidden);
    }
    return allowed;
  }

  Group create(String name, boolean hidden) throws SQLException {
    add(
        caller.id(),
        caller
            .sql()
            .number(
                "INSERT INTO pc_group VALUES (NULL, ?, ?, ?) RETURNING id",
                name,
                Names.appearance(name),
                hidden));
    return own().orElseThrow();
  }

  /** The character leaves the group that it has. */
  void add(int character, int group) throws SQLException {
    Circle.GROUP.remove(caller.sql(), character);
    caller
        .sql()
        .update(
            "INSERT INTO pc_group_member SELECT ?1, ?2, coalesce(max(position), 0) + 1 FROM"
                + " pc_group_member WHERE group_id = ?2",
            character,
            group);
    Circle.GROUP.update(caller, group);
  }

  boolean edit(String name, boolean hidden) throws SQLException {
    Group group = led().orElse(null);
    if (group == null
        || !(name.equals(group.name())
            || (Caller.isFitName(name)
                && named(name).filter(other -> other.id() != group.id()).isEmpty()))) {
      return false;
    }
    caller
        .sql()
        .update(
            "UPDATE pc_group SET name = ?, name_key = ?, hidden = ? WHERE id = ?",
            name,
            Names.appearance(name),
            hidden,
            group.id());
    for (Profile member : group.members()) {
      caller.tell(member.id(), News.Kind.GROUP_EDITED);
    }
    Circle.GROUP.update(caller, group.id());
    return true;
  }

  public void leave() throws SQLException {
    Circle.GROUP.remove(caller.sql(), caller.id());
    caller.tell(caller.id(), News.Kind.GROUP);
  }

  public void kick(String name) throws SQLException {
    Optional<Profile> member = caller.named(name);
    if (member.isPresent() && leads(member.get().id())) {
      caller.tell(member.get().id(), News.Kind.KICKED_FROM_GROUP);
      Circle.GROUP.remove(caller.sql(), member.get().id());
    }
    caller.tell(caller.id(), News.Kind.GROUP);
  }

  public void makeLeader(int character) throws SQLException {
    if (leads(character)) {
      int group = Circle.GROUP.of(caller.sql(), character);
      caller
          .sql()
          .update(
              "UPDATE pc_group_member SET position = (SELECT min(position) - 1 FROM pc_group_member"
                  + " WHERE group_id = ?) WHERE character_id = ?",
              group,
              character);
      Circle.GROUP.update(caller, group);
    }
  }

  private boolean leads(int other) throws SQLException {
    return other != caller.id()
        && led()
            .filter(group -> group.members().stream().anyMatch(member -> member.id() == other))
            .isPresent();
  }

  private Optional<Group> led() throws SQLException {
    return own().filter(group -> group.isLedBy(caller.id()));
  }

  private List<Group> findAll(List<Integer> ids) throws SQLException {
    List<Group> groups = new ArrayList<>();
    for (int id : ids) {
      find(id).ifPresent(groups::add);
    }
    return groups;
  }
}
