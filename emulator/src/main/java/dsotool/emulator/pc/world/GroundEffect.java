package dsotool.emulator.pc.world;

/** An effect that lies on the ground and acts on whoever stands in it. */
public record GroundEffect(
    int instance, EffectSpec spec, Actor causer, Spot spot, double radius, int startTick) {
  public int endTick() {
    return startTick + spec.duration();
  }
}
