package dsotool.emulator.ps2.directory;

import dsotool.emulator.host.Host;
import dsotool.emulator.host.Tier;
import dsotool.emulator.ps2.line.Companions;
import dsotool.emulator.ps2.line.Line;
import dsotool.emulator.ps2.line.Refusal;
import dsotool.emulator.ps2.line.Request;
import dsotool.emulator.ps2.line.Service;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.TagWriter;
import java.time.Duration;
import java.util.HexFormat;

/** Answers {@code @dir} with the lobby's address. */
public final class DirectoryTier implements Service {
  /** The console gives up by then. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final Host host;
  private final Companions companions;

  public DirectoryTier(Host host) {
    this.host = host;
    companions = new Companions(host);
  }

  @Override
  public Duration signInPatience() {
    return PATIENCE;
  }

  @Override
  public Caller pickUp(Line line) {
    return request -> {
      Refusal.NOT_SUPPORTED.unless(request.verb().equals("@dir"));
      direct(line, request);
    };
  }

  public void direct(Line line, Request request) {
    request.withStore(
        () -> companions.find(Tier.LOBBY),
        lobby -> request.reply(lobby.map(found -> referral(line, found)).orElseGet(this::apology)));
  }

  /** Never with {@code DIRECT}, whose mere presence makes the console ignore the address. */
  private TagWriter referral(Line line, Address lobby) {
    if (lobby.isLoopback() && !line.remote().isLoopback()) {
      host.journal()
          .warn(
              line.remote().host()
                  + " is being sent to "
                  + lobby
                  + ", which it cannot reach. Correct --advertise.");
    }
    // Both serve only a way of masking passwords that is refused, so neither need be secret.
    return new TagWriter()
        .address("ADDR", lobby.ip())
        .number("PORT", lobby.port())
        .number("SESS", host.random().nextInt(1, Integer.MAX_VALUE))
        .text("MASK", HexFormat.of().toHexDigits(host.random().nextLong()));
  }

  private TagWriter apology() {
    companions.warnMissing(Tier.LOBBY);
    return new TagWriter().text("DOWN", "The lobby is not running. Please try again later.");
  }
}
