package dsotool.protocol.pc.value;

/** A currency that goes by name. */
public record NamedBalance(String id, long amount) {}
