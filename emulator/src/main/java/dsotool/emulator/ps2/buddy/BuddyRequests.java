package dsotool.emulator.ps2.buddy;

import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.TagWriter;

/** What all buddy requests have in common. */
final class BuddyRequests {
  private static final int MAX_ID = 16;

  private BuddyRequests() {}

  /** The start of any answer. The console finds its pending entry by the {@code ID}. */
  static TagWriter echo(Request request) {
    TagWriter answer = new TagWriter();
    return request.fields().has("ID") ? answer.text("ID", request.text("ID", MAX_ID)) : answer;
  }

  /** The persona in {@code USER}, without the domain or resource that may follow it. */
  static String user(Request request) {
    return request.required("USER").split("[@/]", 2)[0];
  }
}
