package dsotool.ids.pc.testing;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The bodies of {@code irregular.h}. Each takes the same constant {@code k} as its C++. */
public enum Irregular {
  CHOICE_BY_BYTE,
  CHOICE_BY_CONSTANT,
  CHOICE_BY_JUMP_TABLE,
  TWO_FIELD_CONDITION,
  BIT_MASK,
  ONE_COUNT_TWO_RUNS,
  CONTINUATION_BIT,
  WIDTH_FROM_FIELD,
  RUN_TIME_FACTORY,
  GLOBAL_SWITCH,
  RISING_KEYS;

  private static final int TEXT = -1;
  private static final int[] WIDTH_BY_KIND = {8, 32, 0, 16, 32, 1, 64};

  Reader reader(int k) {
    String name =
        Arrays.stream(name().split("_"))
            .map(word -> word.charAt(0) + word.substring(1).toLowerCase(Locale.ROOT))
            .collect(Collectors.joining());
    return new Reader(name + "<" + k + ">", draw -> write(draw, k));
  }

  /** Its fields in the notation; null if that cannot say them. */
  @Nullable String fields(int k) {
    return switch (this) {
      case CHOICE_BY_BYTE ->
          "kind:u8 number:u32 if kind == 1 text:str if kind == %d small:u16 if kind != 1 and kind != %d flag:bit"
              .formatted(2 + k % 200, 2 + k % 200);
      case CHOICE_BY_CONSTANT -> "number:u32 text:str if number == %d small:u16".formatted(k);
      case CHOICE_BY_JUMP_TABLE ->
          "kind:u8 a:u8 if kind == 0 b:u32 if kind == 1 or kind == 4 c:u16 if kind == 3 d:bit if"
              + " kind == 5 e:u64 if kind == 6 flag:bit";
      case TWO_FIELD_CONDITION ->
          "flag:bit small:u16 kind:u8 large:u64 if flag and kind == %d number:u32"
              .formatted(1 + k % 200);
      case RUN_TIME_FACTORY ->
          "kind:u8 number:u32 if kind == 0 text:str if kind == 1 large:u64 if kind == 2 small:u16";
      case GLOBAL_SWITCH -> "number:u32 large:u64 flag:bit";
      case BIT_MASK, ONE_COUNT_TWO_RUNS, CONTINUATION_BIT, WIDTH_FROM_FIELD, RISING_KEYS -> null;
    };
  }

  private void write(Draw draw, int k) {
    switch (this) {
      case CHOICE_BY_BYTE -> {
        long kind = draw.oneOf(8, 0, 1, 2 + k % 200, 255);
        values(draw, kind == 1 ? 32 : kind == 2 + k % 200 ? TEXT : 16, 1);
      }
      case CHOICE_BY_CONSTANT -> values(draw, draw.oneOf(32, 0, k + 1L, k, k) == k ? TEXT : 0, 16);
      case CHOICE_BY_JUMP_TABLE ->
          values(draw, WIDTH_BY_KIND[(int) draw.put(draw.random.nextInt(7), 8)], 1);
      case TWO_FIELD_CONDITION -> {
        boolean flag = draw.number(1) == 1;
        draw.number(16);
        boolean kind = draw.oneOf(8, 0, 1 + k % 200) != 0;
        values(draw, flag && kind ? 64 : 0, 32);
      }
      case BIT_MASK -> {
        long mask = draw.put(draw.random.nextInt(256), 8);
        values(
            draw,
            (mask & 1) != 0 ? 32 : 0,
            (mask & 4) != 0 ? TEXT : 0,
            (mask & (8L << (k % 5))) != 0 ? 16 : 0,
            1);
      }
      case ONE_COUNT_TWO_RUNS -> {
        long count = draw.put(draw.random.nextInt(6), 8);
        for (long i = 0; i < 2 * count; i++) {
          draw.number(i < count || k % 2 == 1 ? 32 : 16);
        }
      }
      case CONTINUATION_BIT -> {
        while (draw.oneOf(1, 0, 1, 1) == 1) {
          draw.number(32);
        }
        draw.number(16);
      }
      case WIDTH_FROM_FIELD -> {
        for (long bits = draw.put(draw.random.nextInt(32), 8) + 1; bits > 0; bits--) {
          draw.number(1);
        }
        draw.number(16);
      }
      case RUN_TIME_FACTORY ->
          values(draw, new int[] {32, TEXT, 64, 0}[(int) draw.oneOf(8, 0, 1, 2, 3)], 16);
      case GLOBAL_SWITCH -> values(draw, 32, 64, 1);
      case RISING_KEYS -> {
        long count = draw.put(1 + draw.random.nextInt(5), 8);
        for (long i = 0; i < count; i++) {
          draw.put(7 * i + k % 5, 32);
          draw.number(16);
        }
        draw.number(1);
      }
    }
  }

  /** Writes values of these widths, where 0 is nothing and {@link #TEXT} is a string. */
  private static void values(Draw draw, int... widths) {
    for (int width : widths) {
      if (width == TEXT) {
        draw.text();
      } else if (width > 0) {
        draw.number(width);
      }
    }
  }
}
