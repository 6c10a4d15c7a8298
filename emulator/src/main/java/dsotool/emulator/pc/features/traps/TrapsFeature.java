package dsotool.emulator.pc.features.traps;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.ActorCommands;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.Actor;
import dsotool.emulator.pc.world.Events;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.effect.EffectShape;
import dsotool.protocol.pc.command.trap.DiscardTrap;
import dsotool.protocol.pc.command.trap.NewTrap;
import dsotool.protocol.pc.command.trap.TrapTripped;
import java.util.List;
import java.util.stream.Stream;

/** Lays the traps of skills, and shows each to the clients that know its owner. */
public final class TrapsFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    Events events = registry.events();
    events.listen(WorldEvent.CastReleased.class, event -> Trap.lay(event.cast()));
    events.listen(Trap.Laid.class, event -> show(event.trap()));
    events.listen(
        Trap.Tripped.class, event -> tell(event.trap(), new TrapTripped(event.trap().id)));
    events.listen(
        Trap.Removed.class, event -> tell(event.trap(), new DiscardTrap(event.trap().id)));
  }

  /** The sizes are a guess. */
  private static void show(Trap trap) {
    Actor owner = trap.cast.caster();
    NewTrap command =
        new NewTrap(
            trap.id,
            trap.template.id(),
            owner.map().tick(),
            owner.id(),
            NewTrap.USUAL_SHAPE,
            new EffectShape(
                ActorCommands.vec(trap.spot.position()), trap.spot.heading(), List.of(1f, 1f)));
    for (PlayerClient client :
        PlayerClient.allOn(owner.map()).filter(each -> each.knows(owner)).toList()) {
      trap.witnesses.add(client.player());
      client.sendAbout(owner.id(), command);
    }
  }

  private static void tell(Trap trap, Command command) {
    trap.witnesses.stream()
        .filter(Player::isPresent)
        .flatMap(player -> Stream.ofNullable(PlayerClient.of(player)))
        .forEach(client -> client.sendGeneral(command));
  }
}
