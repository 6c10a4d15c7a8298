package dsotool.emulator.ps2.buddy;

import dsotool.emulator.ps2.saved.Persona;
import dsotool.emulator.ps2.session.ConsoleSession;
import java.util.HashSet;
import java.util.Set;

/** A persona that is signed in to the buddy tier. */
final class Member {
  final ConsoleSession session;
  final Persona persona;
  final Set<Persona> blocked = new HashSet<>();

  /** Those whose presence it gets: its buddies, and others that it has asked about. */
  final Set<Persona> buddies = new HashSet<>();

  final Set<Persona> followed = new HashSet<>();
  Presence presence = Presence.OFFLINE;
  boolean rosterLoaded;
  long lastLetter;

  Member(ConsoleSession session, Persona persona) {
    this.session = session;
    this.persona = persona;
  }

  boolean watches(Persona other) {
    return buddies.contains(other) || followed.contains(other);
  }

  /** A console loses what comes while it races, or before it knows whom it has blocked. */
  boolean takesLetters() {
    return session.isOpen() && rosterLoaded && !presence.isRacing();
  }
}
