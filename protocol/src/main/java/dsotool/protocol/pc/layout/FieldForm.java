package dsotool.protocol.pc.layout;

/**
 * One field of a {@link RecordForm}.
 *
 * @param slot its place among the record's values, which fields of one name share
 * @param isSpare see {@link Mark#SPARE}
 */
public record FieldForm(String name, int slot, Form form, Presence presence, boolean isSpare) {}
