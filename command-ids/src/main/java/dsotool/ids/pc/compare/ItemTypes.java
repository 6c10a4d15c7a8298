package dsotool.ids.pc.compare;

import dsotool.ids.pc.decoder.Unresolved;
import dsotool.ids.pc.infer.Item;
import java.util.stream.Collectors;

/** Types for recovered items. Widths tell no {@code i32} or {@code f32}, so all are unsigned. */
final class ItemTypes {
  private ItemTypes() {}

  static String ofValue(int width) {
    return switch (width) {
      case 1 -> "bit";
      case 8, 16, 32, 64 -> "u" + width;
      default ->
          width % 32 == 0
              ? "u32[" + width / 32 + "]"
              : width % 8 == 0 ? "u8[" + width / 8 + "]" : "bit[" + width + "]";
    };
  }

  static String ofList(int countWidth, String element) {
    if (countWidth != 8 && countWidth != 16 && countWidth != 32) {
      throw new Unresolved("a list has a count of " + countWidth + " bits");
    }
    return "list" + (countWidth == 32 ? "" : countWidth) + "<" + element + ">";
  }

  /** For a sentence. */
  static String describe(Item item) {
    String type =
        item.isText()
            ? "str"
            : item.isList()
                ? ofList(
                    item.width(),
                    item.element().stream()
                        .map(ItemTypes::describe)
                        .collect(Collectors.joining(" ")))
                : ofValue(item.width());
    return item.terms().isEmpty() ? type : type + " (conditional)";
  }
}
