package dsotool.emulator.pc.features.respawn;

import dsotool.emulator.pc.feature.Feature;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.view.PlayerClient;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.protocol.pc.command.combat.Respawn;
import dsotool.protocol.pc.command.combat.ShowDeathDialog;

/** Shows a dead player its choices, and carries out the one that it makes. */
public final class RespawnFeature implements Feature {
  @Override
  public void install(FeatureRegistry registry) {
    registry.events().listen(WorldEvent.Killed.class, Respawns::onKill);
    registry.router().route(Respawn.class, RespawnFeature::choose);
    registry.present(
        Respawns.Offered.class, (client, event) -> client.sendGeneral(new ShowDeathDialog()));
  }

  private static void choose(PlayerClient client, Respawn choice) {
    if (client.player().company().seat().isPresent()) {
      return; // In a match, the next round raises the fallen.
    }
    if (choice.atEntry() || choice.onSpot()) {
      Respawns.buy(
          client.player(), choice.atEntry() ? Respawns.Way.AT_ENTRY : Respawns.Way.ON_THE_SPOT);
    } else {
      Respawns.inTown(client.player());
    }
  }
}
