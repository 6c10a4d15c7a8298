package dsotool.cli.decode;

import dsotool.captures.view.DisplayOptions;
import dsotool.captures.view.WireNames;
import dsotool.cli.db.ClientDataOptions;
import dsotool.db.GameData;
import dsotool.db.template.Template;
import dsotool.protocol.wire.Meaning;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The flags that say how fields are shown. */
public final class DisplayFlags {
  @Option(names = "--show-secrets", description = "Do not mask session ids, passwords and keys.")
  boolean showSecrets;

  @Mixin ClientDataOptions data;

  /**
   * Indexes are named only from data that the user gave: another client's would name them wrongly.
   */
  public DisplayOptions display() {
    return new DisplayOptions(showSecrets, data.isGiven() ? namesIn(data.load()) : WireNames.NONE);
  }

  private static WireNames namesIn(GameData game) {
    return (table, index) ->
        table == Meaning.SKILL
            ? game.skills().find(index).map(Template::id)
            : game.effects().find(index).map(Template::id);
  }
}
