package dsotool.protocol.pc.layout;

import dsotool.protocol.wire.Meaning;
import dsotool.protocol.wire.Privacy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A word after a field's type, such as {@code @actor}, that says what the field is. */
public enum Mark {
  SECRET(Privacy.SECRET, Meaning.PLAIN),
  PERSONAL(Privacy.PERSONAL, Meaning.PLAIN),
  /** Harmless, although it is text in a user's file. */
  PUBLIC(Privacy.PUBLIC, Meaning.PLAIN),
  ACCOUNT(Privacy.PERSONAL, Meaning.ACCOUNT),
  CHARACTER(Privacy.PERSONAL, Meaning.CHARACTER),
  ENDPOINT(Privacy.PERSONAL, Meaning.ENDPOINT),
  CHAT(Privacy.PERSONAL, Meaning.CHAT),
  ACTOR(Privacy.PUBLIC, Meaning.ACTOR),
  TICK(Privacy.PUBLIC, Meaning.CLOCK),
  TIME(Privacy.PUBLIC, Meaning.CLOCK),
  SERIAL(Privacy.PUBLIC, Meaning.SERIAL),
  SKILL(Privacy.PUBLIC, Meaning.SKILL),
  EFFECT(Privacy.PUBLIC, Meaning.EFFECT),
  /** A bit that is there only if the rest of its message is that bit and whole bytes. */
  SPARE(Privacy.PUBLIC, Meaning.PLAIN);

  final Privacy privacy;
  final Meaning meaning;

  Mark(Privacy privacy, Meaning meaning) {
    this.privacy = privacy;
    this.meaning = meaning;
  }

  /** The marks that give a field of a user's file this privacy and meaning. */
  public static List<Mark> of(@Nullable Scalar scalar, Privacy privacy, Meaning meaning) {
    List<Mark> marks = new ArrayList<>();
    Arrays.stream(values())
        .filter(mark -> meaning != Meaning.PLAIN && mark.meaning == meaning && mark.suits(scalar))
        .findFirst()
        .ifPresent(marks::add);
    boolean isText = scalar == Scalar.STR || scalar == Scalar.BLOB;
    if (privacy == Privacy.PUBLIC
        ? isText
        : marks.stream().noneMatch(mark -> mark.privacy == privacy)) {
      marks.add(valueOf(privacy.name()));
    }
    return marks;
  }

  public String keyword() {
    return "@" + name().toLowerCase(Locale.ROOT);
  }

  /** Whether it can be said of a value of this type; null stands for a record. */
  boolean suits(@Nullable Scalar scalar) {
    return switch (this) {
      case SECRET, PERSONAL, PUBLIC, TIME -> true;
      case ENDPOINT, CHAT -> scalar == Scalar.STR;
      case ACCOUNT, CHARACTER, ACTOR -> scalar == Scalar.U32;
      case TICK, SERIAL, SKILL, EFFECT -> scalar != null && scalar.isWholeNumber();
      case SPARE -> scalar == Scalar.BIT;
    };
  }
}
