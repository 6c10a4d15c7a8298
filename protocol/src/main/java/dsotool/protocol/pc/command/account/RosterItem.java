package dsotool.protocol.pc.command.account;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.pc.value.Vec4;
import dsotool.protocol.wire.Layout;

/**
 * A worn item as the selection screen draws it.
 *
 * @param tint zeros when undyed
 */
public record RosterItem(
    String template, String appearance, String skin, Vec4 tint, boolean visible) {

  public static final Layout<RosterItem> LAYOUT =
      f ->
          new RosterItem(
              f.field("template", STR, RosterItem::template),
              f.field("appearance", STR, RosterItem::appearance),
              f.field("skin", STR, RosterItem::skin),
              f.field("tint", Vec4.LAYOUT, RosterItem::tint),
              f.field("visible", BIT, RosterItem::visible));
}
