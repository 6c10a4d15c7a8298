package dsotool.protocol.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.Quirk;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.FieldForm;
import dsotool.protocol.pc.layout.Form;
import dsotool.protocol.pc.layout.Presence;
import dsotool.protocol.pc.layout.RecordForm;
import dsotool.testing.Vectors;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/**
 * The built-in layouts against the pages that they were taken from. The pages put conditions in
 * prose, so only the fields that are always there are compared.
 */
class SpecifiedLayoutsTest {
  /** Stands for what a page does not give in the notation. */
  private static final String PROSE = "?";

  private static final Pattern NOTATION = Pattern.compile("( ?`((\\+?\\w+:|\\*)[^ `]+ ?)+`)*");
  private static final Pattern ARRAY = Pattern.compile("(.*)\\[(\\w+)]");
  private static final Pattern WRAPPED = Pattern.compile("(\\w+)<(.*)>");
  private static final Map<String, String> SYNONYMS =
      Map.of("list", "u32", "list16", "u16", "list8", "u8", "vec3", "f32[3]", "vec4", "f32[4]");

  /** The pages give the oldest build no emblem. */
  private static final ClientBuild OLDEST = ClientBuild.REL261.with(Quirk.EMBLEM, false);

  private final List<SpecPage> pages =
      Vectors.pages("dso-*.md").stream().map(SpecPage::new).toList();

  @TestFactory
  Stream<DynamicTest> everyCommandWithABodyHasThatLayout() {
    return pages.stream()
        .flatMap(
            page ->
                page.commands.stream()
                    .map(
                        command ->
                            dynamicTest(
                                page.name + " " + command.name() + " from the " + command.from(),
                                () -> {
                                  check(page, command, OLDEST);
                                  check(page, command, ClientBuild.NEWEST);
                                })));
  }

  @Test
  void nearlyEveryCommandIsFoundAndCompared() {
    Stream<String> compared =
        pages.stream()
            .flatMap(
                page ->
                    page.commands.stream()
                        .filter(each -> !new Reader(page, false).body(each.body()).contains(PROSE))
                        .map(SpecPage.Command::name));
    assertThat(compared.distinct().count()).isGreaterThanOrEqualTo(183);
  }

  private void check(SpecPage page, SpecPage.Command command, ClientBuild build) {
    String what = command.name() + " from the " + command.from() + " in " + build.name();
    CommandDefinition ours =
        build.layouts().commands(command.from()).stream()
            .filter(each -> each.name().equals(command.name()))
            .findFirst()
            .orElseThrow(() -> new AssertionError(what + " has no layout"));
    CommandForm form = build.formOf(ours, command.from());
    if (!command.id().isEmpty()) {
      assertThat(build.idOf(ours).orElseThrow().id())
          .as("the id of " + what)
          .isEqualTo(Integer.decode(command.id()));
    }
    if (!command.hasActor().isEmpty()) {
      assertThat(form.actor() != null ? "y" : "n")
          .as("the actor of " + what)
          .isEqualTo(command.hasActor());
    }
    String expected = new Reader(page, build.equals(ClientBuild.NEWEST)).body(command.body());
    // What is left unsent is in doubt, and the tables have the earlier build's form.
    if (!expected.contains(PROSE) && !build.unsent().contains(command.name())) {
      assertThat(
              typesOf(
                  form.fields().fields().stream()
                      .filter(field -> isAlwaysThere(field) && !field.name().equals(form.actor()))))
          .as(what)
          .isEqualTo(expected);
    }
  }

  private static String typesOf(Stream<FieldForm> fields) {
    return fields.map(field -> typesOf(field.form())).collect(Collectors.joining());
  }

  /**
   * Wire types in order, with records and arrays spelled out, as in {@code "bit u32<f32 f32 >"}.
   */
  private static String typesOf(Form form) {
    if (form instanceof Form.Leaf leaf) {
      return leaf.scalar().keyword() + " ";
    }
    if (form instanceof Form.Repeated list) {
      String element = typesOf(list.element());
      return list.count() == null
          ? element.repeat(list.length())
          : list.count().keyword() + "<" + element + ">";
    }
    List<FieldForm> fields = ((RecordForm) form).fields();
    return fields.get(0).name().equals("present")
        ? "opt<" + typesOf(fields.stream().skip(1)) + ">"
        : typesOf(fields.stream().filter(SpecifiedLayoutsTest::isAlwaysThere));
  }

  private static boolean isAlwaysThere(FieldForm field) {
    return field.presence().equals(Presence.Fixed.ALWAYS);
  }

  /** Spells out a page's notation likewise, with no help from the parser under test. */
  private final class Reader {
    private final SpecPage page;
    private final boolean withAdditions;

    Reader(SpecPage page, boolean withAdditions) {
      this.page = page;
      this.withAdditions = withAdditions;
    }

    String body(String cell) {
      return NOTATION.matcher(cell).matches() ? fields(cell.replace('`', ' ')) : PROSE;
    }

    private String fields(String text) {
      return Pattern.compile("\\S+")
          .matcher(text)
          .results()
          .map(found -> found.group())
          .filter(field -> withAdditions || !field.startsWith("+"))
          .map(field -> type(field.replaceFirst(".*[:*]", "")))
          .collect(Collectors.joining());
    }

    private String type(String written) {
      String type = SYNONYMS.getOrDefault(written, written);
      Matcher array = ARRAY.matcher(type);
      if (array.matches()) {
        // A length of n depends on a condition.
        return array.group(2).equals("n")
            ? ""
            : type(array.group(1)).repeat(Integer.parseInt(array.group(2)));
      }
      Matcher wrapped = WRAPPED.matcher(type);
      if (wrapped.matches()) {
        String kind = wrapped.group(1);
        return SYNONYMS.getOrDefault(kind, kind) + "<" + type(wrapped.group(2)) + ">";
      }
      if (Character.isLowerCase(type.charAt(0))) {
        return type + " ";
      }
      return Stream.concat(Stream.of(page), pages.stream())
          .filter(each -> each.records.containsKey(type))
          .findFirst()
          .map(home -> fields(home.records.get(type)))
          .orElse(PROSE);
    }
  }
}
