package dsotool.emulator.ps2.directory;

import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.session.Companions;
import dsotool.emulator.ps2.session.ConsoleSession;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.emulator.ps2.session.TcpService;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.TagWriter;
import java.time.Duration;
import java.util.HexFormat;

/** Answers {@code @dir} with the lobby's address. */
public final class DirectoryTier implements TcpService {
  /** The console gives up by then. */
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private final TierContext context;
  private final Companions companions;

  public DirectoryTier(TierContext context) {
    this.context = context;
    companions = new Companions(context);
  }

  @Override
  public Duration signInPatience() {
    return PATIENCE;
  }

  @Override
  public Handler accept(ConsoleSession session) {
    return request -> {
      Refusal.NOT_SUPPORTED.unless(request.verb().equals("@dir"));
      direct(session, request);
    };
  }

  public void direct(ConsoleSession session, Request request) {
    request.withStore(
        () -> companions.find(Tier.LOBBY, session),
        lobby ->
            request.reply(lobby.map(found -> referral(session, found)).orElseGet(this::apology)));
  }

  /** Never with {@code DIRECT}, whose mere presence makes the console ignore the address. */
  private TagWriter referral(ConsoleSession session, Address lobby) {
    if (lobby.isLoopback() && !session.remote().isLoopback()) {
      context
          .log()
          .warn(
              session.remote().host()
                  + " is being sent to "
                  + lobby
                  + ", which it cannot reach. Correct --advertise.");
    }
    // Both serve only a way of masking passwords that is refused, so neither need be secret.
    return new TagWriter()
        .address("ADDR", lobby.ip())
        .number("PORT", lobby.port())
        .number("SESS", context.random().nextInt(1, Integer.MAX_VALUE))
        .text("MASK", HexFormat.of().toHexDigits(context.random().nextLong()));
  }

  private TagWriter apology() {
    companions.warnMissing(Tier.LOBBY);
    return new TagWriter().text("DOWN", "The lobby is not running. Please try again later.");
  }
}
