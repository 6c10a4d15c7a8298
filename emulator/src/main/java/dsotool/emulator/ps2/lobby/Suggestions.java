package dsotool.emulator.ps2.lobby;

import dsotool.emulator.ps2.session.Refusal;
import dsotool.emulator.ps2.session.Request;
import dsotool.protocol.ps2.TagWriter;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Offers free names in place of one that is taken. */
final class Suggestions {
  private static final int MOST = 4;
  private static final int HIGHEST_NUMBER = 99;

  private Suggestions() {}

  /**
   * Refuses the request, with as many {@code OPTS} as its {@code ALTS} asks for. {@code isFree} may
   * block.
   */
  static void refuseTaken(Request request, String name, int maxLength, Predicate<String> isFree) {
    int count = Math.max(0, Math.min(request.fields().number("ALTS"), MOST));
    request.withStore(
        () ->
            IntStream.rangeClosed(1, HIGHEST_NUMBER)
                .mapToObj(String::valueOf)
                .map(
                    number ->
                        name.substring(0, Math.min(name.length(), maxLength - number.length()))
                            + number)
                .filter(isFree)
                .limit(count)
                .toList(),
        names -> {
          if (!names.isEmpty()) {
            request.ifRefusedSay(() -> new TagWriter().list("OPTS", names));
          }
          throw Refusal.NAME_TAKEN.exception();
        });
  }
}
