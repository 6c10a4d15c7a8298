package dsotool.cli.layouts;

import static org.assertj.core.api.Assertions.assertThat;

import dsotool.cli.Run;
import dsotool.testing.Judges;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The real tshark, with the dissector that the command line prints. */
final class Tshark {
  /** A packet, a protocol or a field of tshark's tree. */
  record Item(String name, String value, String label, List<Item> children) {
    Stream<Item> walk() {
      return Stream.concat(Stream.of(this), children.stream().flatMap(Item::walk));
    }

    /** The values of all fields of this name in it. */
    List<String> values(String field) {
      return walk().filter(item -> item.name.equals(field)).map(Item::value).toList();
    }

    boolean has(String field) {
      return !values(field).isEmpty();
    }
  }

  private final Path home;
  private final Path script;

  /** {@code home} is a folder of the test's own; {@code flags} go to {@code layouts wireshark}. */
  Tshark(Path home, Object... flags) throws IOException {
    Run run = Run.of(Stream.concat(Stream.of("layouts", "wireshark"), Stream.of(flags)).toArray());
    assertThat(run.status()).as(run.err()).isZero();
    this.home = readable(home);
    script = readable(Files.writeString(Files.createTempFile(home, "dso", ".lua"), run.out()));
  }

  /** Each packet's tree. A Lua error in any of them fails the test. */
  List<Item> packets(Path capture, String... flags) throws IOException {
    String pdml =
        print(
            capture,
            Stream.concat(Stream.of("-T", "pdml"), Stream.of(flags)).toArray(String[]::new));
    assertThat(
            pdml.lines()
                .filter(line -> line.contains("_ws.lua.error") || line.contains("Dissector bug"))
                .limit(3))
        .isEmpty();
    try {
      return parse(pdml).children().get(0).children();
    } catch (XMLStreamException e) {
      throw new IOException(e);
    }
  }

  String print(Path capture, String... flags) throws IOException {
    return printWithoutDissector(
        capture,
        Stream.concat(Stream.of("-X", "lua_script:" + script), Stream.of(flags))
            .toArray(String[]::new));
  }

  String printWithoutDissector(Path capture, String... flags) throws IOException {
    Path copy =
        Files.copy(capture, home.resolve("read.pcapng"), StandardCopyOption.REPLACE_EXISTING);
    List<String> command = new ArrayList<>();
    if (Files.getAttribute(script, "unix:uid").equals(0)) {
      // Newer releases of Wireshark run no user's script for root.
      command.addAll(
          List.of(Judges.program("setpriv"), "--reuid=65534", "--regid=65534", "--clear-groups"));
    }
    // The developer's own plugins and preferences stay out.
    command.addAll(List.of("env", "HOME=" + home, "WIRESHARK_CONFIG_DIR=" + home));
    command.addAll(List.of(Judges.program("tshark"), "-n", "-r", readable(copy).toString()));
    command.addAll(List.of(flags));
    return Judges.run(command.toArray(String[]::new));
  }

  /** The values of a field in all packets. */
  static List<String> values(List<Item> packets, String field) {
    return packets.stream().flatMap(packet -> packet.values(field).stream()).toList();
  }

  private static Path readable(Path path) throws IOException {
    return Files.setPosixFilePermissions(
        path, PosixFilePermissions.fromString(Files.isDirectory(path) ? "rwxr-xr-x" : "rw-r--r--"));
  }

  private static Item parse(String pdml) throws XMLStreamException {
    XMLStreamReader xml =
        XMLInputFactory.newFactory().createXMLStreamReader(new StringReader(pdml));
    Deque<Item> open = new ArrayDeque<>(List.of(new Item("", "", "", new ArrayList<>())));
    while (xml.hasNext()) {
      xml.next();
      if (xml.isStartElement()) {
        Item item =
            new Item(
                attribute(xml, "name"),
                attribute(xml, "show"),
                attribute(xml, "showname"),
                new ArrayList<>());
        open.element().children().add(item);
        open.push(item);
      } else if (xml.isEndElement()) {
        open.pop();
      }
    }
    return open.element();
  }

  private static String attribute(XMLStreamReader xml, String name) {
    return Objects.toString(xml.getAttributeValue(null, name), "");
  }
}
