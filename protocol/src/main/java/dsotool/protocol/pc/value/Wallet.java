package dsotool.protocol.pc.value;

/** A currency that goes by name. */
public record Wallet(String id, long amount) {}
