package dsotool.emulator.ps2.buddy;

import dsotool.emulator.ps2.saved.Persona;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who is signed in, and who is watching whom. */
final class Members {
  private final Map<Persona, Member> online = new HashMap<>();
  private final Map<Persona, Set<Member>> watchers = new HashMap<>();

  /** The watched personas that are in the lobby, each with those whom it blocks. */
  private final Map<Persona, Set<Persona>> inLobby = new HashMap<>();

  List<Persona> watched() {
    return List.copyOf(watchers.keySet());
  }

  /** Takes the store's answer about these personas, and tells their watchers what it changes. */
  void updateLobby(Collection<Persona> asked, Map<Persona, Set<Persona>> found) {
    for (Persona persona : asked) {
      Set<Persona> blocked = found.get(persona);
      Set<Persona> before =
          blocked == null ? inLobby.remove(persona) : inLobby.put(persona, blocked);
      if (!Objects.equals(before, blocked) && !online.containsKey(persona)) {
        announce(persona);
      }
    }
  }

  Optional<Member> find(Persona persona) {
    return Optional.ofNullable(online.get(persona));
  }

  void add(Member member) {
    find(member.persona)
        .ifPresent(
            earlier -> {
              earlier.session.drop(member.persona.name() + " has signed in again");
              remove(earlier);
            });
    online.put(member.persona, member);
  }

  /** False if it had been replaced or removed already. */
  boolean remove(Member member) {
    if (!online.remove(member.persona, member)) {
      return false;
    }
    Stream.concat(member.buddies.stream(), member.followed.stream())
        .forEach(watched -> unlist(member, watched));
    announce(member.persona);
    return true;
  }

  /** Call this after a change to what a member watches. One that it watches is shown to it. */
  void rewatch(Member watcher, Persona other) {
    if (watcher.watches(other)) {
      watchers.computeIfAbsent(other, unused -> new LinkedHashSet<>()).add(watcher);
      show(other, watcher);
    } else {
      unlist(watcher, other);
    }
  }

  void announce(Persona persona) {
    watchers.getOrDefault(persona, Set.of()).forEach(watcher -> show(persona, watcher));
  }

  /** To someone whom it has blocked, a player is offline. */
  private void show(Persona persona, Member watcher) {
    Member member = online.get(persona);
    Set<Persona> blocked = member != null ? member.blocked : inLobby.get(persona);
    Presence presence = member != null ? member.presence : Presence.IN_LOBBY;
    watcher.session.send(
        (blocked == null || blocked.contains(watcher.persona) ? Presence.OFFLINE : presence)
            .pushAbout(persona));
  }

  private void unlist(Member watcher, Persona other) {
    watchers.computeIfPresent(
        other, (unused, set) -> set.remove(watcher) && set.isEmpty() ? null : set);
    if (!watchers.containsKey(other)) {
      inLobby.remove(other);
    }
  }
}
