package dsotool.emulator.pc.view;

import dsotool.emulator.pc.social.Profile;
import dsotool.emulator.pc.world.MapInstance;
import dsotool.emulator.pc.world.Player;
import dsotool.protocol.pc.command.social.IgnoredStatus;
import dsotool.protocol.pc.value.Blanks;
import dsotool.protocol.pc.value.Person;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Characters as one client's lists show them. What is unknown is as another emulator sends it. */
public final class PersonCommands {
  public static final int LEADER = 0;
  public static final int MEMBER = 1;
  private static final int NONE = 0xFF;

  private final Map<Integer, Integer> actorsByCharacter = new HashMap<>();

  public PersonCommands(MapInstance map) {
    map.players().forEach(player -> actorsByCharacter.put(player.characterId(), player.id()));
  }

  public static IgnoredStatus ignored(Player receiver, List<Profile> profiles) {
    return new IgnoredStatus(
        0, receiver.characterId(), profiles.stream().map(Profile::name).toList());
  }

  /** 0 unless it is on this instance. */
  public int actorOf(Profile profile) {
    return actorsByCharacter.getOrDefault(profile.id(), 0);
  }

  public List<Person> of(List<Profile> profiles) {
    return profiles.stream().map(profile -> at(profile, profile.map())).toList();
  }

  /** With something else where its map would stand. */
  public Person at(Profile profile, String place) {
    return person(profile, place, NONE);
  }

  public Person inGroup(Profile profile, int role) {
    return person(profile, profile.map(), role);
  }

  private Person person(Profile profile, String place, int role) {
    return new Person(
        0,
        0,
        profile.id(),
        actorOf(profile),
        profile.name(),
        place,
        profile.characterClass(),
        profile.level(),
        200,
        0,
        0,
        Collections.nCopies(3, profile.online()),
        role,
        Blanks.stamp(profile.seen()),
        NONE,
        "",
        -1);
  }
}
