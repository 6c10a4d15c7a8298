package dsotool.protocol.pc.command.session;

import dsotool.protocol.pc.command.Command;

/** Opens the character and map tiers. Its meaning is unknown. */
public record InstanceConfig(int config, boolean flag) implements Command {
  public static final InstanceConfig LIVE = new InstanceConfig(1, true);
}
