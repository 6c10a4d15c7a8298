package dsotool.emulator.ps2.saved;

/** A name under which an account plays. */
public record Persona(int id, String name) {}
