package dsotool.protocol.pc.command.session;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** Opens the character and map tiers. Its meaning is unknown. */
public record InstanceConfig(int config, boolean flag) implements Command {
  public static final InstanceConfig LIVE = new InstanceConfig(1, true);

  public static final Layout<InstanceConfig> LAYOUT =
      f ->
          new InstanceConfig(
              f.field("config", U32, InstanceConfig::config),
              f.field("flag", BIT, InstanceConfig::flag));
}
