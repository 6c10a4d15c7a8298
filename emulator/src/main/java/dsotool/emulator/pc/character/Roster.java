package dsotool.emulator.pc.character;

import dsotool.db.GameData;
import dsotool.emulator.pc.saved.SavedCharacter;
import dsotool.emulator.pc.world.Career;
import dsotool.emulator.pc.world.KnownMaps;
import dsotool.emulator.pc.world.Location;
import dsotool.emulator.pc.world.Purse;
import dsotool.emulator.pc.world.item.GearSlots;
import dsotool.emulator.pc.world.item.Inventory;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.account.RosterEntry;
import dsotool.protocol.pc.command.account.RosterItem;
import dsotool.protocol.pc.value.Look;
import dsotool.protocol.pc.value.Style;
import dsotool.protocol.pc.value.Vec4;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** An account's characters, the one played last first, as the selection screen is told of them. */
record Roster(int accountId, List<SavedCharacter> characters, GameData data, String startMap) {
  private static final String LOCALE = "en";

  /** Live, always this, however many characters there are. */
  private static final int SLOTS = 4;

  /** Only the length of this is known live. The values are what another emulator sends. */
  static final CharacterGeneration EDITOR_DEFAULTS =
      new CharacterGeneration(
          CharacterGeneration.EDITOR_DEFAULTS,
          0,
          0,
          0,
          0,
          7,
          new Style(18, 8, 0, 0),
          "",
          List.of(0, 0, 0, 1362),
          RosterEntry.HALF_TURN,
          List.of(false, false),
          LOCALE,
          "");

  boolean has(int characterId) {
    return find(characterId).isPresent();
  }

  /** The roster, or the editor: given an empty roster the client invents a character. */
  Command screen() {
    if (characters.isEmpty()) {
      return EDITOR_DEFAULTS;
    }
    SavedCharacter selected = characters.get(0);
    List<RosterEntry> entries =
        characters.stream()
            .sorted(Comparator.comparingInt(each -> each.identity().id()))
            .map(this::entry)
            .toList();
    return selection(CharacterSelection.ROSTER, selected.identity().id(), entries, worn(selected));
  }

  /** The client may ask with a stale id from another account, which then wears nothing. */
  Command equipmentOf(int characterId) {
    return selection(
        CharacterSelection.EQUIPMENT,
        characterId,
        List.of(),
        find(characterId).map(this::worn).orElse(List.of()));
  }

  private CharacterSelection selection(
      int operation, int characterId, List<RosterEntry> entries, List<RosterItem> equipment) {
    return new CharacterSelection(
        operation,
        0,
        characterId,
        accountId,
        SLOTS,
        false,
        0,
        0,
        LOCALE.toUpperCase(Locale.ROOT),
        entries,
        equipment);
  }

  private Optional<SavedCharacter> find(int characterId) {
    return characters.stream().filter(each -> each.identity().id() == characterId).findFirst();
  }

  private List<RosterItem> worn(SavedCharacter character) {
    return character.parts().get(Inventory.KEY).worn().stream()
        .flatMap(
            worn ->
                worn.slots().stream()
                    .filter(GearSlots::isVisible)
                    .map(slot -> new RosterItem(worn.item().template(), "", "", Vec4.ZERO, true)))
        .toList();
  }

  private RosterEntry entry(SavedCharacter character) {
    Look look = character.identity().look();
    Career career = character.parts().get(Career.KEY);
    String map = character.parts().get(Location.KEY).map();
    return new RosterEntry(
        character.identity().name(),
        KnownMaps.find(data, map).isPresent() ? map : startMap,
        look.characterClass(),
        look.gender(),
        look.style(),
        character.identity().id(),
        0,
        character.andermant(),
        character.parts().get(Purse.KEY).gold(),
        (int) career.experience(),
        career.level(),
        RosterEntry.HALF_TURN,
        List.of(false, false));
  }
}
