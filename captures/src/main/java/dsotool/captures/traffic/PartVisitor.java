package dsotool.captures.traffic;

import dsotool.protocol.wire.OutlineVisitor;
import dsotool.protocol.wire.ValueVisitor;

/** Hears the fields of each {@link Part} of a message, and then what the part was. */
public interface PartVisitor extends OutlineVisitor, ValueVisitor {
  void endPart(String name, int width);
}
