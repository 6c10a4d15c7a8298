package dsotool.protocol.wire;

import static dsotool.protocol.wire.Types.BIT;
import static dsotool.protocol.wire.Types.STR;
import static dsotool.protocol.wire.Types.U16;
import static dsotool.protocol.wire.Types.U8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class LayoutTest {
  private record Sample(boolean flag, int number, List<String> names) {
    static final Layout<Sample> LAYOUT =
        f ->
            new Sample(
                f.field("flag", BIT, Sample::flag),
                f.field("number", U16.marked(Privacy.SECRET), Sample::number),
                f.field("names", STR.list(), Sample::names));
  }

  @Test
  void nothingRealignsAfterABit() {
    BitWriter out = new BitWriter();
    BIT.write(out, true);
    U16.write(out, 2);
    assertThat(out.toBits()).isEqualTo(Bits.of(new byte[] {(byte) 0x81, 0, 0}, 17));
  }

  @Test
  void theViewGivesEachFieldsPlace() {
    Dissection view =
        Dissection.of(Sample.LAYOUT, Sample.LAYOUT.encode(new Sample(true, 7, List.of("é"))));
    assertThat(view.root().walk().skip(1).map(f -> f.name() + "@" + f.offset() + "+" + f.width()))
        .containsExactly("flag@0+1", "number@1+16", "names@17+64", "[0]@49+32");
    assertThat(view.root().masked().toPlain())
        .isEqualTo(Map.of("flag", true, "number", Field.MASK, "names", List.of("é")));
    assertThat(view.complete() && view.roundTrip()).isTrue();
  }

  @Test
  void aFaultNamesItsFieldAndKeepsWhatWasRead() {
    Bits whole = Sample.LAYOUT.encode(new Sample(true, 7, List.of("one", "two")));
    Dissection view =
        Dissection.of(Sample.LAYOUT, Bits.of(whole.toByteArray(), whole.length() - 1));
    assertThat(view.problem()).isEqualTo("names[1]: needs 24 bits at bit 105, but 23 are left");
    assertThat(view.root().child("number").orElseThrow().value()).isEqualTo(7L);
    assertThat(view.complete()).isFalse();
  }

  @Test
  void surplusBitsAreShownAndMakeItIncomplete() {
    Dissection view =
        Dissection.of(
            Sample.LAYOUT,
            Bits.of(Sample.LAYOUT.encode(new Sample(true, 7, List.of())).toByteArray()));
    assertThat(view.root().child("surplus").orElseThrow().width()).isEqualTo(7);
    assertThat(view.complete() || view.roundTrip()).isFalse();
  }

  @Test
  void aHugeCountIsRefusedBeforeAnythingIsAllocated() {
    assertThatThrownBy(() -> U8.list().decode(Bits.ofHex("ffffffff")))
        .isInstanceOf(MalformedException.class)
        .hasMessageContaining("4294967295");
  }

  @Test
  void aWrongConstantIsNamed() {
    Layout<Boolean> ended =
        f -> {
          f.constant("terminator", U8, 0xFF);
          return true;
        };
    assertThat(ended.encode(true)).isEqualTo(Bits.ofHex("ff"));
    assertThatThrownBy(() -> ended.decode(Bits.ofHex("fe")))
        .hasMessage("terminator: is 254, not 255");
  }

  @Test
  void textIsReadAtAnyBitAndNeverPastTheEnd() {
    for (int shift = 0; shift < 8; shift++) {
      BitWriter out = new BitWriter();
      out.writeSmall(0, shift);
      out.write(Bits.ofHex("030041c3a9" + "0000" + "020041"));
      BitReader in = new BitReader(out.toBits());
      in.skip(shift);

      assertThat(STR.times(2).read(in)).containsExactly("Aé", "");
      assertThatThrownBy(() -> STR.read(in)).isInstanceOf(MalformedException.class);
    }
  }

  @Test
  void aValueThatDoesNotFitIsNeverCutSilently() {
    assertThatThrownBy(() -> U8.encode(256)).isInstanceOf(IllegalArgumentException.class);
    assertThatThrownBy(() -> STR.encode("x".repeat(65_536)))
        .isInstanceOf(IllegalArgumentException.class);
  }

  @Property(seed = "1", tries = 300)
  void bitsLandWhereATextOfOnesAndZerosPutsThem(
      @ForAll List<Boolean> prefix, @ForAll byte[] bytes) {
    BitWriter out = new BitWriter(0);
    StringBuilder model = new StringBuilder();
    prefix.forEach(
        bit -> {
          BIT.write(out, bit);
          model.append(bit ? '1' : '0');
        });
    out.write(Bits.of(bytes));
    model.append(binary(bytes));

    assertThat(binary(out.toByteArray())).isEqualTo(model + "0".repeat(-model.length() & 7));
    BitReader in = new BitReader(out.toBits());
    in.skip(prefix.size());
    assertThat(in.readBits(in.remaining()).toByteArray()).isEqualTo(bytes);
  }

  @Property(seed = "1", tries = 100)
  void numbersAtAnyOffsetAreWhatAByteBufferReads(
      @ForAll @IntRange(max = 15) int offset, @ForAll long content) {
    ByteBuffer big = ByteBuffer.allocate(8).putLong(content);
    ByteBuffer little = ByteBuffer.wrap(big.array()).order(ByteOrder.LITTLE_ENDIAN);
    record Case(Type<?> type, int width, Object value) {}

    for (Case each :
        List.of(
            new Case(Types.small(3), 3, (big.get(0) & 0xFF) >>> 5),
            new Case(U8, 8, big.get(0) & 0xFF),
            new Case(Types.I8, 8, (int) big.get(0)),
            new Case(U16, 16, (int) little.getChar(0)),
            new Case(Types.I16, 16, (int) little.getShort(0)),
            new Case(Types.U16BE, 16, (int) big.getChar(0)),
            new Case(Types.U24, 24, little.getInt(0) & 0xFF_FFFF),
            new Case(Types.I32, 32, little.getInt(0)),
            new Case(Types.U32BE, 32, big.getInt(0)),
            new Case(Types.F32, 32, little.getFloat(0)),
            new Case(Types.U64, 64, little.getLong(0)),
            new Case(Types.U64BE, 64, big.getLong(0)))) {
      // The number ends the message, so that a read past it would fail.
      BitWriter out = new BitWriter();
      out.write(Bits.of(new byte[] {-1, -1}, offset));
      out.write(Bits.of(big.array(), each.width()));
      BitReader in = new BitReader(out.toBits());
      in.skip(offset);

      assertThat(each.type().read(in)).isEqualTo(each.value());
      assertThat(in.remaining()).isZero();
    }
  }

  private static String binary(byte[] bytes) {
    return IntStream.range(0, bytes.length)
        .mapToObj(i -> Integer.toBinaryString(0x100 | (bytes[i] & 0xFF)).substring(1))
        .collect(Collectors.joining());
  }
}
