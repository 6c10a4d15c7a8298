package dsotool.db.map;

/**
 * A row of a map's database, with what decides whether it is there.
 *
 * @param eventSet an Id of the map's event sets; negative for none
 * @param node the level node that it hangs under; 0 for none
 */
public record Gated<T extends Placed>(T object, int eventSet, int node) {}
