package dsotool.db.load;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.schema.Numbering;
import dsotool.db.schema.Tables;
import dsotool.db.sqlite.Database;
import dsotool.db.sqlite.Row;
import dsotool.db.template.IndexedCatalog;
import dsotool.db.template.StatusEffect;
import java.util.List;
import java.util.Optional;

/** Reads status effects. */
final class EffectReader {
  private EffectReader() {}

  static IndexedCatalog<StatusEffect> read(Database database, Numbering numbering) {
    List<StatusEffect> effects =
        Columns.numberedRows(database, Tables.EFFECT, numbering, EffectReader::effect);
    return new IndexedCatalog<>(effects, StatusEffect::wireIndex);
  }

  private static StatusEffect effect(Row row, int wireIndex) {
    return new StatusEffect(
        row.text("Id"),
        wireIndex,
        row.number("StatusEffectDuration"),
        row.number("StatusEffectDurationPvP"),
        row.number("StatusEffectTickRate"),
        Math.max(1, row.integer("MaxStackSize")),
        row.flag("KeepOnDeath"),
        persistence(row),
        row.text("ExclusiveGroup"),
        row.text("ExclusivityType").equalsIgnoreCase("Deny"),
        row.text("EffectHosts").equalsIgnoreCase("Causer"),
        row.words("Groups", Columns.NAMES),
        Columns.modifiers(row, "StartModifiers"),
        Columns.modifiers(row, "TickModifiers"),
        Columns.modifiers(row, "StopModifiers"),
        Columns.modifiers(row, "DoneModifiers"),
        aura(row));
  }

  private static StatusEffect.Persistence persistence(Row row) {
    if (!row.flag("Persistent")) {
      return StatusEffect.Persistence.ENDS;
    }
    return row.flag("StatusEffectRealTime")
        ? StatusEffect.Persistence.RUNS_ON
        : StatusEffect.Persistence.PAUSES;
  }

  private static Optional<StatusEffect.Aura> aura(Row row) {
    List<String> ids =
        Columns.effectList(row, "AuraEffectId").stream().map(EffectEntry::effectId).toList();
    return ids.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new StatusEffect.Aura(ids, row.text("AuraTargets"), row.number("AuraRadius")));
  }
}
