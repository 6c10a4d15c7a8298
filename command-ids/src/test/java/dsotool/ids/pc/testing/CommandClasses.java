package dsotool.ids.pc.testing;

import dsotool.ids.pc.testing.FixtureCommand.Kind;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.layout.LayoutFile;
import dsotool.protocol.pc.layout.LayoutPrinter;
import dsotool.protocol.pc.layout.Layouts;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** Chooses a client's commands and writes their C++ classes. */
final class CommandClasses {
  /** For each command, what writes all that follows its id. */
  final Map<FixtureCommand, Consumer<Draw>> writers = new LinkedHashMap<>();

  final StringBuilder source = new StringBuilder("#include \"irregular.h\"\n");

  private final ClientBuild build;
  private final Dealer dealer;
  private final FunctionBodies bodies;

  CommandClasses(ClientOptions options) {
    build = options.build();
    dealer = new Dealer(options.seed());
    bodies = new FunctionBodies(dealer);
    List<CommandId> unused = addKnown(options.known());
    Collections.shuffle(unused, dealer.random);
    if (options.irregular()) {
      for (Irregular shape : Irregular.values()) {
        addIrregular(unused.remove(0), shape);
      }
    }
    addRegular(unused.subList(0, Math.min(options.regular(), unused.size())));
  }

  /** Returns the ids that have no layout. */
  private List<CommandId> addKnown(ClientOptions.Known known) {
    FormReaders readers = new FormReaders(dealer, source, false);
    Set<Integer> taken = new HashSet<>();
    for (Side side : List.of(Side.SERVER, Side.CLIENT)) {
      for (CommandDefinition definition : build.layouts().commands(side)) {
        CommandId id = build.idOf(definition).orElse(null);
        if (id != null && taken.add(id.id()) && known.includes(definition.name())) {
          boolean hasActor = hasActor(id) && !definition.heading().noActor();
          String layout =
              new LayoutPrinter(build.layouts()).command(definition.name(), Set.of(side));
          add(
              new FixtureCommand(
                  definition.name(), id.id(), side, hasActor, Kind.KNOWN, null, layout),
              build.formOf(definition, side),
              readers);
        }
      }
    }
    return new ArrayList<>(
        build.commands().entries().stream()
            .filter(id -> id.name().endsWith("Command") && taken.add(id.id()))
            .toList());
  }

  private void addRegular(List<CommandId> ids) {
    FormReaders readers = new FormReaders(dealer, source, true);
    RandomLayouts layouts = new RandomLayouts(dealer);
    for (CommandId id : ids) {
      String name = CommandDefinition.shortName(id.name());
      String layout = layouts.command(name, hasActor(id));
      CommandForm form =
          Layouts.NONE
              .with(List.of(LayoutFile.parse(name, layout)))
              .form(name, Side.SERVER, hasActor(id), Map.of());
      add(
          new FixtureCommand(name, id.id(), Side.SERVER, hasActor(id), Kind.REGULAR, null, layout),
          form,
          readers);
    }
  }

  private void addIrregular(CommandId id, Irregular shape) {
    String name = CommandDefinition.shortName(id.name());
    int k = dealer.random.nextInt(1 << 16, 1 << 30);
    String fields = shape.fields(k);
    String layout = fields == null ? null : "command %s server = %s\n".formatted(name, fields);
    FixtureCommand command =
        new FixtureCommand(name, id.id(), Side.SERVER, hasActor(id), Kind.IRREGULAR, shape, layout);
    Reader reader = shape.reader(k);
    define(
        command,
        rootOf(command),
        "  Mixed body;\n  bool Decode(Arg a) override { return %s::Read(a, body); }\n"
            .formatted(reader.code()));
    writers.put(
        command,
        command.hasActor() ? reader.writer().andThen(draw -> draw.number(32)) : reader.writer());
  }

  private void add(FixtureCommand command, CommandForm form, FormReaders readers) {
    RecordScope scope = readers.command(form.fields());
    List<Member> all = scope.members;
    List<Member> body =
        all.stream().takeWhile(member -> !member.field.name().equals(form.actor())).toList();
    List<Member> suffix = all.subList(Math.min(body.size() + 1, all.size()), all.size());
    String base = rootOf(command);
    List<String> inherited = List.of();
    if (body.size() > 1 && dealer.deal("base class", "", "", "").equals("base class")) {
      int split = dealer.random.nextInt(1, body.size());
      String name = command.name() + "Base";
      source.append(
          "class %s : public %s {\n  DECLARE_CLASS\n%s};\nIMPLEMENT_ABSTRACT_CLASS(%s, %s)\n"
              .formatted(
                  name,
                  base,
                  method("Decode", inherited, body.subList(0, split), scope),
                  name,
                  base));
      base = name;
      inherited = List.of(name + "::Decode(a)");
      body = body.subList(split, body.size());
    }
    // An empty body inherits the root's Decode.
    define(
        command,
        base,
        (body.isEmpty() ? "" : method("Decode", inherited, body, scope))
            + (suffix.isEmpty()
                ? ""
                : method("ReadTrailer", List.of("ActorBase::ReadTrailer(a)"), suffix, scope)));
    writers.put(command, draw -> all.forEach(member -> member.write(draw)));
  }

  private String method(String name, List<String> first, List<Member> members, RecordScope scope) {
    return "%s  SHARED bool %s(Arg given) override {\n  auto &v = *this;\n  %s a = given;\n%s  }\n"
        .formatted(
            bodies.declarations(members),
            name,
            dealer.deal("Arg", "Arg", "Held"),
            bodies.reading(first, members, scope));
  }

  private void define(FixtureCommand command, String base, String members) {
    source.append(
        """
        namespace Commands {
        class %s : public %s {
          DECLARE_CLASS ID(%d)
        %s};
        }
        IMPLEMENT_CLASS(Commands::%s, 'C%03X', %s)
        """
            .formatted(
                command.className(),
                base,
                command.id(),
                members,
                command.className(),
                command.id() & 0xFFF,
                base));
  }

  private static String rootOf(FixtureCommand command) {
    return command.hasActor() ? "Net::ActorBase" : "Net::Command";
  }

  private static boolean hasActor(CommandId id) {
    return !Boolean.FALSE.equals(id.hasActor());
  }
}
