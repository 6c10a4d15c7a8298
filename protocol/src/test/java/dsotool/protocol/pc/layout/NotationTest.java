package dsotool.protocol.pc.layout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.protocol.Side;
import dsotool.protocol.pc.Assembler;
import dsotool.protocol.pc.Dissector;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.combat.Revive;
import dsotool.protocol.pc.command.player.QuickbarInfo;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.Samples;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.Privacy;
import java.util.HexFormat;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The notation, against bytes that were worked out by hand. */
class NotationTest {
  private static final String HEAD = "command GroupXPChanged client id 0x0190 = ";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          a:i8 b:u16 c:i16 d:u64                    | ff0102feff0300000000000080 | 104 | {a=-1, b=513, c=-2, d=9223372036854775811}
          a:f32 b:f64                               | 0000c03f000000000000f8bf   |  96 | {a=1.5, b=-1.5}
          a:bit b:str                               | 8080208000                 |  25 | {a=true, b=A}
          a:list8<u8[2]> b:list16<blob>             | 01050601000100ab           |  64 | {a=[[5, 6]], b=[ab]}
          a:opt<u8> b:opt<u8>                       | 8380                       |  10 | {a={present=true, value=7}, b={present=false}}
          k:u8 a:u8 if k == 2 b:u8 if k != 2        | 0209                       |  16 | {k=2, a=9}
          k:u8 j:u8 a:u8 if k or j and not k        | 000109                     |  24 | {k=0, j=1, a=9}
          k:u8 j:u8 a:u8 if (k or j) and not k      | 0101                       |  16 | {k=1, j=1}
          k:u8 j:u16 a:u8 if k == j                 | 03030009                   |  32 | {k=3, j=3, a=9}
          k:u32 a:u8 if k == -1                     | ffffffff09                 |  40 | {k=4294967295, a=9}
          k:str a:u8 if k == "#"                    | 01002309                   |  32 | {k=#, a=9}
          k:u8 j:u8 if k a:u8 if j == 0             | 0009                       |  16 | {k=0, a=9}
          k:u8 a:u8 if k a:u16 if not k             | 000901                     |  24 | {k=0, a=265}
          k:u8 *Pair if k n:u8 if b == 2            | 01010207                   |  32 | {k=1, a=1, b=2, n=7}
          p:Pair n:u8 if p.b == 2                   | 010207                     |  24 | {p={a=1, b=2}, n=7}
          k:u8 all:list8<Wide>                      | 010205060708               |  48 | {k=1, all=[{a=5, b=6}, {a=7, b=8}]}
          if:u8 or:u8 suffix:u8 if or == 1          | 000102                     |  24 | {if=0, or=1, suffix=2}
          a:u8 if @server b:u8 if @client suffix c:u8 | 04                       |   8 | {b=4}
          """)
  void bytesReadAsTheLayoutSaysAndAreMadeAgainFromTheirValues(
      String fields, String hex, int bits, String expected) {
    MessageCodec codec =
        new MessageCodec(
            with("Pair = a:u8 b:u8\nWide = a:u8 b:u8 if k\n" + HEAD + fields), Side.CLIENT);
    Bits message = Bits.of(HexFormat.of().parseHex("8b9001" + hex), 24 + bits);
    Dissection view = new Dissector(codec).message(message);

    assertThat(view.complete() && view.roundTrip()).as(view.problem()).isTrue();
    List<Field> all = view.root().children();
    assertThat(view.root().withChildren(all.subList(4, all.size())).toPlain())
        .hasToString(expected);
    assertThat(new Assembler(codec).message(view.root().toPlain(), null)).isEqualTo(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          command Hit server = a:u33               | 1 | 24 | no type or record u33
          command Hit sever = a:u8                 | 1 | 13 | the sender
          command Hit server a:u8                  | 1 | 20 | expected '='
          command Hit server = a u8                | 1 | 24 | ':' and a type
          command Hit server = a:list<u8           | 1 | 31 | to close list<
          command Hit server = a: b:u8             | 1 | 25 | expected a type
          command Hit server = a:u8, b:u8          | 1 | 26 | ',' cannot stand here
          command Hit server = a:u8~b:u8           | 2 |  1 | must be indented
          command Hit server = a:u8~  b:u8 if c    | 2 | 11 | no earlier field is called c
          command Hit server = a:u8 if a           | 1 | 30 | no earlier field is called a
          command Hit server = a:u8 b:u8 if a = 1  | 1 | 37 | '==' or '!='
          command Hit server = a:u8 b:u8 if a == 256 | 1 | 40 | does not fit
          command Hit server = a:str b:u8 if a == 1 | 1 | 41 | is not a text
          command Hit server = a:u8[2] b:u8 if a   | 1 | 38 | needs one value
          command Hit server = a:u8 if @embelm     | 1 | 30 | @emblem
          command Hit server = a:u8 a:u8           | 1 | 27 | a field a already
          command Hit server = a:str @actor        | 1 | 28 | does not suit
          command Hit server = a:u8 @actr          | 1 | 27 | no mark @actr
          command Hit server = a:u8=300            | 1 | 27 | does not fit
          command Hit server = a:u8[0]             | 1 | 27 | a length
          command Hit server = a:u8[99999999999]   | 1 | 27 | limit
          command Hit server = a:u8[999][999]      | 1 | 22 | limit of 100000 values
          command Hit server = terminator:u8       | 1 | 22 | another name
          command Hit server =~command Hit both =  | 2 |  9 | defined already, in line 1
          E =~command Hit server = a:list<E>       | 2 | 22 | always there
          A = b:B~B = a:list<A>~command Hit server = *A | 2 | 12 | A contains itself
          Unused = a:Missing                       | 1 | 12 | no type or record Missing
          u8 = a:bit                               | 1 |  1 | is a type already
          """)
  void aMistakeIsNamedWithItsPlace(String text, int line, int column, String problem) {
    assertThatThrownBy(() -> with(text.replace('~', '\n')))
        .isInstanceOf(LayoutException.class)
        .hasMessageStartingWith("mine.layouts, line %d, column %d: ", line, column)
        .hasMessageContaining(problem);
  }

  @Test
  void whatIsTooDeepOrTooLargeIsRefused() {
    String chain =
        IntStream.range(0, 3000)
            .mapToObj(n -> "R" + n + " = a:R" + (n + 1) + "\n")
            .collect(Collectors.joining());
    String doubling =
        IntStream.range(0, 14)
            .mapToObj(n -> "R%d = a:R%d b:R%2$d c:R%2$d\n".formatted(n, n + 1))
            .collect(Collectors.joining());
    for (String text :
        List.of(
            HEAD + "a:" + "list<".repeat(50_000),
            HEAD + "a:u8" + "[1]".repeat(50_000),
            HEAD + "a:u8 b:u8 if " + "(".repeat(50_000),
            HEAD + "a:u8 b:u8 if a" + " or a".repeat(50_000),
            chain + "R3000 = a:u8\n" + HEAD + "*R0",
            doubling + "R14 = a:u8\n" + HEAD + "*R0",
            "#".repeat(LayoutFile.MAX_CHARACTERS + 1))) {
      assertThatThrownBy(() -> with(text))
          .isInstanceOf(LayoutException.class)
          .hasMessageContaining("limit");
    }
  }

  @Test
  void aRecordIsWrittenByFieldNameWhateverTheLayoutAddsDropsOrWidens() {
    MessageCodec codec =
        new MessageCodec(
            with("command QuickbarInfo server = mode:u8=7 locked:u64 tag:str=\"x\" pad:u8[2]"),
            Side.SERVER);
    Bits bits = codec.encode(new Message.Single(Addressed.about(9, new QuickbarInfo(10, 3))));

    assertThat(bits.toHex())
        .isEqualTo("845200" + "07" + "0300000000000000" + "010078" + "0000" + "09000000");
    assertThat(codec.decode(bits))
        .isEqualTo(new Message.Single(Addressed.about(9, new QuickbarInfo(0, 3))));
  }

  @Test
  void aValueThatANarrowerFieldCannotHoldIsNamedAndNeverCut() {
    MessageCodec codec = new MessageCodec(with("command Revive server = duration:u8"), Side.SERVER);

    assertThatThrownBy(() -> codec.encode(new Message.Single(Addressed.general(new Revive(300)))))
        .hasMessage("duration: 300 does not fit in 8 bits");
  }

  @Test
  void aFilesOwnRecordChangesNoEarlierCommandButOneThatStandsAloneDoes() {
    String faction = "Faction = id:u8\n";
    String builtIn = print(ClientBuild.REL261, "FactionInfo");

    assertThat(print(with(faction + "command Revive server = side:Faction"), "FactionInfo"))
        .isEqualTo(builtIn);
    assertThat(print(with(faction), "FactionInfo")).startsWith(faction);
  }

  @Test
  void aLayoutReplacesAnotherOnlyForItsOwnSender() {
    ClientBuild build = with("command Move client = x:u8");
    int id = build.commands().find("Move").orElseThrow().id();

    assertThat(new MessageCodec(build, Side.CLIENT).formOf(id).orElseThrow().fields().has("speed"))
        .isFalse();
    assertThat(new MessageCodec(build, Side.SERVER).formOf(id).orElseThrow().fields().has("speed"))
        .isTrue();
  }

  @Test
  void aUsersTextIsPersonalUnlessItIsMarked() {
    MessageCodec codec =
        new MessageCodec(
            with("Key = a:u8\n" + HEAD + "a:str b:str @public c:u8 d:Key @secret"), Side.CLIENT);

    assertThat(
            new Dissector(codec)
                .message(Bits.ofHex("8b9001000000000102"))
                .root()
                .walk()
                .filter(field -> field.offset() >= 24 && field.width() > 0 && field.value() != null)
                .map(Field::privacy))
        .containsExactly(Privacy.PERSONAL, Privacy.PUBLIC, Privacy.PUBLIC, Privacy.SECRET);
  }

  @Test
  void everyBuiltInLayoutIsSoundAndReadsTheSameWhenItIsPrintedAndLoadedAgain() {
    Random random = new Random(1);
    for (ClientBuild build : ClientBuild.ALL) {
      for (Side side : Side.values()) {
        LayoutPrinter printer = new LayoutPrinter(build.layouts());
        List<CommandDefinition> commands = build.layouts().commands(side);
        String text =
            commands.stream()
                .map(command -> printer.command(command.name(), Set.of(side)))
                .collect(Collectors.joining());
        Dissector original = new Dissector(new MessageCodec(build, side));
        Dissector again =
            new Dissector(
                new MessageCodec(
                    build.withLayouts(List.of(LayoutFile.builtIn("printed", text))), side));
        for (CommandDefinition command : commands) {
          Bits sample = Samples.message(build, side, command, random);
          assertThat(again.message(sample)).isEqualTo(original.message(sample));
        }
      }
    }
  }

  private static String print(ClientBuild build, String command) {
    return new LayoutPrinter(build.layouts()).command(command, Set.of(Side.SERVER));
  }

  private static ClientBuild with(String text) {
    return ClientBuild.REL261.withLayouts(List.of(LayoutFile.parse("mine.layouts", text)));
  }
}
