package dsotool.protocol.pc.command.talent;

import static dsotool.protocol.wire.Types.U32;

import dsotool.protocol.pc.command.Command;
import dsotool.protocol.wire.Layout;

/** How many further skill presets the character has paid for. */
public record TalentPresetsBought(int bought) implements Command {
  public static final Layout<TalentPresetsBought> LAYOUT =
      f -> new TalentPresetsBought(f.field("bought", U32, TalentPresetsBought::bought));
}
