package dsotool.captures.wireshark;

import static dsotool.captures.wireshark.LuaText.string;
import static dsotool.captures.wireshark.LuaText.table;

import dsotool.captures.traffic.UsualPorts;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.layout.CommandDefinition;
import dsotool.protocol.pc.layout.CommandForm;
import dsotool.protocol.pc.message.Codecs;
import dsotool.protocol.ps2.TagPrivacy;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The one Lua module that is not written by hand: builds, layouts, ports and secret tags. */
final class GeneratedModule {
  private static final int LAST_PORT = 0xFFFF;

  private final FormTables forms = new FormTables();
  private final List<String> result = new ArrayList<>();

  private GeneratedModule() {}

  static String source(List<ClientBuild> builds) {
    return new GeneratedModule().write(builds);
  }

  private String write(List<ClientBuild> builds) {
    result.add("return {");
    result.add("  pc_ports = " + usualPorts(true) + ",");
    result.add("  ps2_ports = " + usualPorts(false) + ",");
    result.add(
        "  secret_tags = "
            + table(TagPrivacy.secretKeys().stream().sorted().map(LuaText::string))
            + ",");
    result.add("  builds = {");
    builds.forEach(this::addBuild);
    result.add("  },");
    result.add("}");
    return String.join("\n", forms.definitions()) + "\n" + String.join("\n", result) + "\n";
  }

  private void addBuild(ClientBuild build) {
    String revisions =
        table(build.revisions().stream().map(range -> table(range.first() + ", " + range.last())));
    result.add(
        "    { name = " + string(build.name()) + ", revisions = " + revisions + ", commands = {");
    Codecs codecs = Codecs.of(build);
    build.commands().entries().stream()
        .mapToInt(CommandId::id)
        .distinct()
        .sorted()
        .forEach(id -> result.add("      " + command(codecs, id) + ","));
    result.add("    } },");
  }

  /** The codecs say which layout an id has, so the dissector cannot differ from them. */
  private String command(Codecs codecs, int id) {
    String name = CommandDefinition.shortName(codecs.build().commands().nameOf(id));
    List<String> entries = new ArrayList<>(List.of("id = " + id, "name = " + string(name)));
    Optional<CommandForm> fromServer = codecs.fromServer().formOf(id);
    fromServer.ifPresent(form -> entries.add("server = " + forms.expression(form.fields())));
    fromServer.map(CommandForm::actor).ifPresent(actor -> entries.add("actor = " + string(actor)));
    codecs
        .fromClient()
        .formOf(id)
        .ifPresent(form -> entries.add("client = " + forms.expression(form.fields())));
    return table(entries.stream());
  }

  private static String usualPorts(boolean ofPc) {
    return table(
        IntStream.rangeClosed(1, LAST_PORT)
            .filter(port -> UsualPorts.isServers(port) && UsualPorts.pcTier(port).isEmpty() != ofPc)
            .mapToObj(port -> "[" + port + "] = true"));
  }
}
