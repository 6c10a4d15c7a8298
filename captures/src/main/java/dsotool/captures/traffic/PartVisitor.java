package dsotool.captures.traffic;

import dsotool.protocol.wire.FieldVisitor;

/** Hears the fields of each {@link Part} of a message, and then what the part was. */
public interface PartVisitor extends FieldVisitor {
  void endPart(String name, int width);
}
