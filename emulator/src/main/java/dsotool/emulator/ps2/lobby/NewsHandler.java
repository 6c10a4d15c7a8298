package dsotool.emulator.ps2.lobby;

import dsotool.emulator.host.Tier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.ps2.session.Companions;
import dsotool.emulator.ps2.session.ConsoleSession;
import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.Address;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.TagWriter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Answers {@code news}: page 0 is where the buddy tier is, and the others are text to show. */
final class NewsHandler {
  private final Companions companions;
  private final String page;

  NewsHandler(TierContext context, List<String> lines) {
    companions = new Companions(context);
    // Plain lines are a guess at the page's layout.
    page = lines.stream().map(line -> line + "\n").collect(Collectors.joining()) + "\0";
  }

  void answer(Request request, ConsoleSession console) {
    String number = request.required("NAME");
    Refusal.NOT_SUPPORTED.unless(number.matches("[0-9]"));
    // The console discards a page that does not carry its number in the code.
    String code = "new" + number;
    if (number.equals("0")) {
      request.withStore(
          () -> companions.find(Tier.BUDDY, console),
          buddy -> request.answer(settings(buddy).withCode(code)));
    } else {
      request.answer(new Frame(request.verb(), code, page));
    }
  }

  /** Without a port the console does without buddies. */
  private Frame settings(Optional<Address> buddy) {
    TagWriter fields = new TagWriter();
    buddy.ifPresentOrElse(
        found -> fields.address("BUDDY_URL", found.ip()).number("BUDDY_PORT", found.port()),
        () -> companions.warnMissing(Tier.BUDDY));
    return fields.frame("news");
  }
}
