package dsotool.protocol.pc.layout;

/** A type as it is written. */
sealed interface TypeName {
  record Simple(Scalar scalar) implements TypeName {}

  record Named(String record, Place place) implements TypeName {}

  /** {@code list}, {@code list16} or {@code list8}. */
  record Counted(Scalar count, TypeName element) implements TypeName {}

  record Fixed(int length, TypeName element) implements TypeName {}

  record Opt(TypeName element) implements TypeName {}

  /** What is left when every list and option is taken off. */
  default TypeName innermost() {
    if (this instanceof Counted list) {
      return list.element.innermost();
    }
    if (this instanceof Fixed array) {
      return array.element.innermost();
    }
    return this instanceof Opt opt ? opt.element.innermost() : this;
  }
}
