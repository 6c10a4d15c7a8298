package dsotool.protocol.pc.command.account;

import dsotool.protocol.pc.value.Vec4;

/**
 * A worn item as the selection screen draws it.
 *
 * @param tint zeros when undyed
 */
public record RosterItem(
    String template, String appearance, String skin, Vec4 tint, boolean visible) {}
