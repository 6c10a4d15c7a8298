package dsotool.emulator.ps2.buddy;

import dsotool.emulator.ps2.saved.Persona;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Who is signed in, and who is watching whom. */
final class Members {
  private final Map<Persona, Member> online = new HashMap<>();
  private final Map<Persona, Set<Member>> watchers = new HashMap<>();

  Optional<Member> find(Persona persona) {
    return Optional.ofNullable(online.get(persona));
  }

  void add(Member member) {
    find(member.persona)
        .ifPresent(
            earlier -> {
              earlier.line.drop(member.persona.name() + " has signed in again");
              remove(earlier);
            });
    online.put(member.persona, member);
  }

  void remove(Member member) {
    if (online.remove(member.persona, member)) {
      Stream.concat(member.buddies.stream(), member.followed.stream())
          .forEach(watched -> unlist(member, watched));
      announce(member.persona);
    }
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

  /** To someone whom it has blocked, a member is offline. */
  private void show(Persona persona, Member watcher) {
    watcher.line.send(
        find(persona)
            .filter(member -> !member.blocked.contains(watcher.persona))
            .map(member -> member.presence)
            .orElse(Presence.OFFLINE)
            .pushAbout(persona));
  }

  private void unlist(Member watcher, Persona other) {
    watchers.computeIfPresent(
        other, (unused, set) -> set.remove(watcher) && set.isEmpty() ? null : set);
  }
}
