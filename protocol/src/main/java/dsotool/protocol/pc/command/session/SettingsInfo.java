package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.BIT;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Sent on entering a map; it needs no answer. */
public record SettingsInfo(boolean flag) implements Command {

  public static final Layout<SettingsInfo> LAYOUT =
      f -> new SettingsInfo(f.field("flag", BIT, SettingsInfo::flag));
}
