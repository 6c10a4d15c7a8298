package dsotool.protocol.wire;

/** How the field view presents a value. */
public enum Shape {
  VALUE,
  RECORD,
  LIST,
  /** Bits that no layout explains. */
  UNDECODED
}
