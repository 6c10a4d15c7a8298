package dsotool.emulator.pc.features.actionbar;

import dsotool.db.template.CharClass;
import dsotool.db.template.PlayerClass;
import dsotool.db.template.Skill;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The action bar of a new character. The client adds each later skill itself, as it unlocks. */
final class FirstBar {
  private static final int SKILL_SLOTS = 8;

  /** The places that another emulator gives to the game's own skills. */
  private static final Map<CharClass, List<String>> USUAL =
      Map.of(
          CharClass.WARRIOR,
              List.of(
                  "angrystrike",
                  "mightyswing",
                  "enragingleap",
                  "stuncharge",
                  "mightybash",
                  "bloody360",
                  "mighty360",
                  "battlecry"),
          CharClass.MAGE,
              List.of(
                  "magicmissile",
                  "iceball",
                  "chainlightning",
                  "fireball",
                  "teleport",
                  "icecharge",
                  "lightningstrike",
                  "frozenorb"),
          CharClass.RANGER,
              List.of(
                  "markshot",
                  "stab",
                  "jump",
                  "whirlwind",
                  "adrenalin",
                  "mightyshot",
                  "hornetcloud",
                  "thorntrail"),
          CharClass.DWARF,
              List.of(
                  "SimpleShot",
                  "Flamethrower",
                  "SteamConductor",
                  "HeavyShot",
                  "HoverJump",
                  "Grenade",
                  "TurretCombat",
                  "PositionBombShot"));

  private FirstBar() {}

  /** In data that has none of the usual skills, those of level 1 fill the bar from the left. */
  static ActionBars of(PlayerClass playerClass) {
    List<String> known = playerClass.skillsAt(1).stream().map(Skill::id).toList();
    List<String> usual = USUAL.getOrDefault(playerClass.charClass(), List.of());
    List<String> order = Collections.disjoint(known, usual) ? known : usual;
    Map<ActionBars.Place, ActionBars.Shortcut> filled = new HashMap<>();
    for (int position = 0; position < Math.min(SKILL_SLOTS, order.size()); position++) {
      if (known.contains(order.get(position))) {
        filled.put(
            new ActionBars.Place(0, position),
            new ActionBars.Shortcut(ActionBars.Shortcut.SKILL, order.get(position)));
      }
    }
    return new ActionBars(Map.copyOf(filled));
  }
}
