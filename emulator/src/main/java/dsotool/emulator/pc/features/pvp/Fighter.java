package dsotool.emulator.pc.features.pvp;

import dsotool.emulator.pc.world.Player;

/** What one player has done in a match. */
final class Fighter {
  final Player player;
  final int team;
  int kills;
  int deaths;
  long damage;
  int honour;

  Fighter(Player player, int team) {
    this.player = player;
    this.team = team;
  }
}
