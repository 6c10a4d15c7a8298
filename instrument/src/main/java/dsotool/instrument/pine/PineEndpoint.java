package dsotool.instrument.pine;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.SocketAddress;
import java.net.UnixDomainSocketAddress;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;

/** Where PCSX2 listens. */
public final class PineEndpoint {
  public static final int DEFAULT_SLOT = 28011;

  private PineEndpoint() {}

  public static SocketAddress of(int slot, String osName, Map<String, String> environment) {
    String system = osName.toLowerCase(Locale.ROOT);
    if (system.startsWith("windows")) {
      return new InetSocketAddress(InetAddress.getLoopbackAddress(), slot);
    }
    String folder =
        environment.getOrDefault(system.startsWith("mac") ? "TMPDIR" : "XDG_RUNTIME_DIR", "/tmp");
    return UnixDomainSocketAddress.of(
        Path.of(folder, "pcsx2.sock" + (slot == DEFAULT_SLOT ? "" : "." + slot)));
  }
}
