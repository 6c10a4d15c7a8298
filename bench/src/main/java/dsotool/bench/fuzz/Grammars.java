package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.EffectModifier;
import dsotool.db.grammar.EnchantmentModifier;
import dsotool.db.grammar.Tokens;

/** The three value grammars of the client's database. They refuse by returning nothing. */
public final class Grammars {
  private Grammars() {}

  public static void fuzzerTestOneInput(byte[] input) {
    for (String entry : Tokens.split(new String(input, UTF_8), ";")) {
      EffectEntry.parse(entry).ifPresent(EffectEntry::parameters);
      EffectModifier.parse(entry).ifPresent(EffectModifier::damageTypes);
      EnchantmentModifier.parse(entry).ifPresent(modifier -> modifier.valueAt(0.5));
    }
  }
}
