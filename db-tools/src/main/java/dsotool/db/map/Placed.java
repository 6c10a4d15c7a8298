package dsotool.db.map;

/** Something that a map's database puts somewhere. */
public interface Placed {
  Placement placement();

  default Point position() {
    return placement().position();
  }
}
