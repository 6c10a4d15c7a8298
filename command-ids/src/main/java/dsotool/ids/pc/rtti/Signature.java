package dsotool.ids.pc.rtti;

import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.x86.Arguments;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The overloads of the Rtti constructor. Each takes the name first and the size last. */
enum Signature {
  USUAL(true, false),
  WITHOUT_FOURCC(false, false),
  WITH_ARRAY_CREATOR(true, true),
  WITH_ARRAY_CREATOR_WITHOUT_FOURCC(false, true);

  private static final long UNKNOWN = -1;

  private final boolean hasFourcc;
  private final int creatorIndex;
  private final int parentIndex;

  Signature(boolean hasFourcc, boolean hasArrayCreator) {
    this.hasFourcc = hasFourcc;
    this.creatorIndex = hasFourcc ? 2 : 1;
    this.parentIndex = creatorIndex + (hasArrayCreator ? 2 : 1);
  }

  static @Nullable String nameIn(Arguments arguments, PeImage image) {
    return image.classNameAt(arguments.pointer(0).orElse(UNKNOWN));
  }

  /** The registration that a call makes, if each argument is of the kind that this one takes. */
  Optional<Registration> read(Arguments arguments, PeImage image) {
    long rtti = arguments.receiver().orElse(UNKNOWN);
    String name = image.isWritable(rtti) ? nameIn(arguments, image) : null;
    if (name == null) {
      return Optional.empty();
    }
    long creator = arguments.pointer(creatorIndex).orElse(UNKNOWN);
    long parent = arguments.pointer(parentIndex).orElse(UNKNOWN);
    if ((creator != 0 && !image.isCode(creator)) || (parent != 0 && !image.isWritable(parent))) {
      return Optional.empty();
    }
    int fourcc = hasFourcc ? (int) arguments.smallObject(1).orElse(0) : 0;
    long size = arguments.int32(parentIndex + 1).orElse(0);
    return Optional.of(new Registration(rtti, name, fourcc, creator, parent, size));
  }

  /** Whether the fourcc and the size are known. A class can be registered without knowing them. */
  boolean hasItsNumbers(Arguments arguments) {
    return (!hasFourcc || arguments.smallObject(1).isPresent())
        && arguments.int32(parentIndex + 1).isPresent();
  }

  /** How well this overload explains a call; 0 if not at all. Nulls fit anywhere, so say little. */
  int fit(Arguments arguments, PeImage image) {
    Registration read = read(arguments, image).orElse(null);
    if (read == null) {
      return 0;
    }
    boolean tookCreatorForFourcc = hasFourcc && image.isCode(arguments.pointer(1).orElse(UNKNOWN));
    return 2
        + (read.parent() != 0 ? 4 : 0)
        + (read.hasCreator() ? 2 : 0)
        - (tookCreatorForFourcc ? 1 : 0);
  }
}
