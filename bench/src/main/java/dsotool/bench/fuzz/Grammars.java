package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dsotool.db.grammar.ByLevel;
import dsotool.db.grammar.EffectEntry;
import dsotool.db.grammar.Modifier;
import dsotool.db.grammar.Tokens;
import dsotool.db.sheet.Term;
import dsotool.db.template.ItemSet;
import java.util.List;

/** The value grammars of the client's database. They refuse by returning nothing. */
public final class Grammars {
  private Grammars() {}

  public static void fuzzerTestOneInput(byte[] input) {
    String text = new String(input, UTF_8);
    ItemSet.Bonus.parseAll(text, unreadable -> {});
    for (String piece : Tokens.split(text, ";")) {
      EffectEntry.parse(piece)
          .map(entry -> entry.resolved(List.of(1.0), name -> 2).editedBy(entry, 2, 1, 1))
          .ifPresent(entry -> requireNonNull(entry.stackedName() + entry.parameters()));
      Modifier.parse(piece)
          .ifPresent(modifier -> Term.of(modifier, List.of(), modifier.valueAt(0.5)));
      ByLevel.Step.parse(piece).ifPresent(step -> new ByLevel(List.of(step)).at(1));
    }
  }
}
