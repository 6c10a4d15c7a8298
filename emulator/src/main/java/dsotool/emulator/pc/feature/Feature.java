package dsotool.emulator.pc.feature;

/**
 * One piece of the game. It has a package of its own, and meets the others only through the core.
 */
@FunctionalInterface
public interface Feature {
  /** Called once, before any map runs. What it registers may then run on any map's thread. */
  void install(FeatureRegistry registry);
}
