package dsotool.protocol;

/** The two ends of a conversation. A reply must leave from the local address that was dialled. */
public record Route(Address local, Address remote) {}
