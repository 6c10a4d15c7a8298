package dsotool.emulator.pc.features.channels;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.skill.SkillStop;

/** Holds a sustained skill until its client lets go. */
public final class ChannelsFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.CastStarted.class, event -> Channels.onStart(event.cast()));
    registry
        .router()
        .route(SkillStop.class, (client, stop) -> Channels.stop(client.player(), stop.skill()));
  }
}
