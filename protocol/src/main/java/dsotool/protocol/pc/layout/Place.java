package dsotool.protocol.pc.layout;

/** Where something stands in a layouts file. Lines and columns count from 1. */
public record Place(String file, int line, int column) {
  public LayoutException error(String problem) {
    return new LayoutException(file + ", line " + line + ", column " + column + ": " + problem);
  }
}
