package dsotool.protocol.pc.value;

import static dsotool.protocol.wire.Types.U8;

import dsotool.protocol.wire.Layout;

/** The four choices of the character editor. Their names come from other emulators. */
public record Style(int hair, int beard, int body, int stature) {
  public static final Style PLAIN = new Style(0, 0, 0, 0);

  public static final Layout<Style> LAYOUT =
      f ->
          new Style(
              f.field("hair", U8, Style::hair),
              f.field("beard", U8, Style::beard),
              f.field("body", U8, Style::body),
              f.field("stature", U8, Style::stature));
}
