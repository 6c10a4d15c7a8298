package dsotool.bench.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.files.TemporaryFolder;
import dsotool.protocol.raknet.packet.Datagram;
import dsotool.protocol.raknet.packet.Frame;
import dsotool.testing.clients.NebulaClient;
import dsotool.testing.clients.Ps2Client;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes the first inputs of the fuzzers, from a demo's capture and from real compilers. */
public final class Corpus {
  private static final int PAYLOADS_PER_INPUT = 24;

  private final Path folder;

  private Corpus(Path folder) {
    this.folder = folder;
  }

  /** Takes the folder of the corpora, and a capture of both games. */
  public static void main(String[] args) throws IOException {
    Corpus corpus = new Corpus(Path.of(args[0]));
    corpus.addTraffic(Files.readAllLines(Path.of(args[1])));
    corpus.addExecutables();
    corpus.add(
        "jsonl",
        """
        No.     Time           Source
              1 0.000000       127.0.0.1
        Frame 1: 29 bytes on wire
            Epoch Arrival Time: 1.5 seconds

        0000  45 00 00 1d 00 00 40 00 40 11 00 00 7f 00 00 01   E.....@.@.......
        0010  7f 00 00 01 93 0b 08 8e 00 09 00 00 15            .............
        """
            .getBytes(UTF_8));
    corpus.add(
        "jsonl",
        """
        {"layer":"message","direction":"s2c","build":"seed","hex":"847000000000","bits":41}
        {"layer":"datagram","direction":"c2s","build":"rel261-219","hex":"84000000600008000000000000008d"}
        {"hex":"7e706e67000000000000000d00"}
        """
            .getBytes(UTF_8));
    corpus.add("queries", "10-12".getBytes(UTF_8));
    corpus.add(
        "grammars",
        "burn,C:1.0,D:4,DP:2,$0:-0.2,On:Hit;Speed:$0,relative,Movement;ItemArmor:0.5|1.4,absolute&rare,Fire"
            .getBytes(UTF_8));
    corpus.add(
        "grammars",
        "2)SkillStatusEffect:modVE,bolt,burn,D:$x<relative|3)Armor:1,absolute#a;5:2"
            .getBytes(UTF_8));
  }

  private void addTraffic(List<String> lines) throws IOException {
    Map<String, List<String>> clientSides = new LinkedHashMap<>();
    Set<String> kinds = new HashSet<>();
    for (String line : lines) {
      JsonNode record = new ObjectMapper().readTree(line);
      byte[] payload = HexFormat.of().parseHex(record.path("hex").asText());
      if (record.path("proto").asText().equals("tcp")) {
        add("tags", payload);
      } else if (!record.path("from_server").asBoolean()) {
        clientSides
            .computeIfAbsent(record.path("conn").asText(), unused -> new ArrayList<>())
            .add(new String(payload, StandardCharsets.ISO_8859_1));
      }
      if (payload.length > Datagram.HEADER_BYTES && payload[0] == (byte) Datagram.USUAL_FLAGS) {
        for (Frame frame : Datagram.salvage(payload).frames()) {
          if (kinds.add(frame.payload().firstByte() + "/" + frame.payload().length())) {
            add("commands", frame.payload().toByteArray());
          }
        }
      }
    }
    for (List<String> side : clientSides.values()) {
      add(
          "datagrams",
          side.stream()
              .limit(PAYLOADS_PER_INPUT)
              .collect(Collectors.joining(Datagrams.SEPARATOR))
              .getBytes(StandardCharsets.ISO_8859_1));
    }
  }

  private void addExecutables() throws IOException {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      add(
          "pe",
          Files.readAllBytes(
              NebulaClient.compile(
                  scratch.path(),
                  List.of(
                      new NebulaClient.Command("MoveCommand", 95, true),
                      new NebulaClient.Command("SwitchMapCommand", 112, false)))));
      add(
          "elf",
          Files.readAllBytes(
              Ps2Client.assemble(
                  scratch.path(),
"""
.globl __start
__start: lui $a0, 0x6d65
jal __start
ori $a0, $a0, 0x7367
.word 0x61646475, 0x64656c75, 0x73656e64
""")));
    }
  }

  private void add(String target, byte[] input) throws IOException {
    Files.write(
        Files.createDirectories(folder.resolve(target))
            .resolve(Integer.toHexString(Arrays.hashCode(input))),
        input);
  }
}
