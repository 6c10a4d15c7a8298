package dsotool.emulator.pc.character;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.GameData;
import dsotool.db.template.CharClass;
import dsotool.db.template.PlayerClass;
import dsotool.emulator.pc.chat.ChatTier;
import dsotool.emulator.pc.saved.CharacterParts;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.Realm;
import dsotool.emulator.store.Names;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.value.Look;
import java.time.InstantSource;
import java.util.Optional;

/** Makes new characters. */
record CharacterFactory(
    Characters characters, GameData data, CharacterParts parts, InstantSource calendar) {
  private static final int MAX_NAME_BYTES = 32;

  /** Blocks, and returns the answer for the client. */
  CharacterGeneration create(int accountId, CharacterGeneration request) {
    Optional<PlayerClass> playerClass =
        CharClass.ofWireNumber(request.characterClass()).flatMap(data::playerClass);
    if (request.name().isEmpty()) {
      return refuse(request, CharacterGeneration.NAME_TOO_SHORT);
    }
    if (!isAcceptable(request.name())) {
      return refuse(request, CharacterGeneration.BAD_CHARACTER);
    }
    if (playerClass.isEmpty() || request.gender() < 0 || request.gender() > 1) {
      return refuse(request, CharacterGeneration.UNKNOWN_REASON);
    }
    Identity wish =
        new Identity(
            0,
            accountId,
            Realm.of(data),
            request.name(),
            new Look(request.characterClass(), request.gender(), request.style()));
    Characters.Creation creation =
        characters.create(
            wish,
            parts,
            id ->
                parts.initial(
                    new Identity(id, accountId, wish.realm(), wish.name(), wish.look()),
                    playerClass.get(),
                    calendar.instant()));
    if (creation instanceof Characters.Creation.Created created) {
      return request.answered(CharacterGeneration.CREATED, 0, created.id());
    }
    return refuse(
        request,
        creation instanceof Characters.Creation.NameTaken
            ? CharacterGeneration.NAME_TAKEN
            : CharacterGeneration.UNKNOWN_REASON);
  }

  /** The real rules are unknown. A # would forge a chat field. */
  private static boolean isAcceptable(String name) {
    return name.getBytes(UTF_8).length <= MAX_NAME_BYTES
        && Names.isVisible(name)
        && !name.contains("#")
        && !ChatTier.looksLikeOperator(name);
  }

  private static CharacterGeneration refuse(CharacterGeneration request, int reason) {
    return request.answered(CharacterGeneration.REFUSED, reason, 0);
  }
}
