package dsotool.protocol.ps2;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.protocol.Ipv4;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Dissection;
import dsotool.protocol.wire.Field;
import dsotool.protocol.wire.MalformedException;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.CharRange;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.StringLength;
import org.junit.jupiter.api.Test;

class FrameTest {
  @Property(tries = 300, seed = "1")
  void anyTextComesBackAndForgesNoField(
      @ForAll @CharRange(from = 0, to = 0xFF) @StringLength(max = 40) String noise) {
    String text = noise + " F=B\nN=\"" + noise;
    Frame frame = new TagWriter().text("T", text).text("N", "ann").frame("+msg");

    assertThat(frame.fields().toMap()).containsExactly(Map.entry("T", text), Map.entry("N", "ann"));
  }

  @Property(tries = 50, seed = "2")
  void framesSurviveAnySplit(@ForAll @IntRange(min = 1, max = 90) int size) {
    List<Frame> sent =
        List.of(
            new TagWriter().text("NAME", "E.East").frame("move"),
            new Frame("news", "badc", ""),
            Frame.empty("~png"));
    ByteArrayOutputStream stream = new ByteArrayOutputStream();
    sent.forEach(frame -> stream.writeBytes(frame.toBytes()));
    byte[] bytes = stream.toByteArray();

    FrameSplitter splitter = new FrameSplitter();
    List<Frame> found = new ArrayList<>();
    for (int at = 0; at < bytes.length; at += size) {
      splitter.append(Arrays.copyOfRange(bytes, at, Math.min(at + size, bytes.length)));
      Stream.generate(splitter::next)
          .takeWhile(Optional::isPresent)
          .forEach(next -> found.add(next.get()));
    }
    assertThat(found).isEqualTo(sent);
    assertThat(splitter.pendingBytes()).isZero();
  }

  @Test
  void anImpossibleLengthIsRefusedFromTheHeaderAlone() {
    for (int length : new int[] {0, 11, 8193, -1}) {
      FrameSplitter splitter = new FrameSplitter();
      splitter.append(ByteBuffer.allocate(12).putInt(8, length).array());
      assertThatThrownBy(splitter::next).isInstanceOf(MalformedException.class);
    }
  }

  @Test
  void aCutFrameAndARepeatedPasswordStayMasked() {
    byte[] bytes = new Frame("auth", "", "PASS=one\npass=\"two\"three\n\0").toBytes();
    Dissection cut = FrameDissector.frames(Bits.of(Arrays.copyOf(bytes, bytes.length - 1)));

    assertThat(cut.problem()).contains("inside a frame");
    assertThat(cut.root().masked().toPlain()).isEqualTo(Map.of("unread", Field.MASK));
    assertThat(FrameDissector.frames(Bits.of(bytes)).root().masked().toPlain().toString())
        .contains("pass#2")
        .doesNotContain("one", "two", "three");
  }

  @Test
  void valuesAreReadWithTheConsolesQuirks() {
    assertThat(Ipv4.dotted(TagValues.address("3232235777"))).isEqualTo("0.0.15.1");
    assertThat(Flags.parse("3P")).isEqualTo(0x40010000);
    assertThat(TagValues.unescape("100%% %4a%4A %z")).isEqualTo("100% JJ %z");
    assertThat(TagValues.date(1_767_322_805)).isEqualTo("2026.1.2 3:00:05");
    assertThat(TagValues.epoch("2026.1.2 3:00:05")).isEqualTo(1_767_322_805);
    assertThat(TagValues.epoch("2026.13.2 3:00:05")).isZero();
    assertThat(new TagWriter().text("T", "'tis").list("L", List.of("a", "c d")).record())
        .isEqualTo("T=%27tis\nL=a,\"c d\"\n");
  }
}
