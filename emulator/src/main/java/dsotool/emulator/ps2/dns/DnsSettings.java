package dsotool.emulator.ps2.dns;

import dsotool.protocol.Address;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the name server answers.
 *
 * @param hosts addresses by name, besides the game's own
 * @param upstream where other names are asked; null to refuse them
 * @param answersPublic whether public addresses get answers too, though never from upstream
 */
public record DnsSettings(
    Map<String, Integer> hosts, @Nullable Address upstream, boolean answersPublic) {
  /** The name that the game looks up to find the directory tier. */
  public static final String GAME_NAME = "ps2nascar04.ea.com";

  public static final DnsSettings DEFAULT = new DnsSettings(Map.of(), null, false);
}
