package dsotool.cli.ids;

import static dsotool.cli.ids.Cells.count;
import static dsotool.cli.ids.Cells.hex;

import dsotool.cli.io.Json;
import dsotool.ids.ps2.FourLetterId;
import dsotool.ids.ps2.Ps2Ids;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prints the four-letter ids of a PS2 game. */
record Ps2View(Page page, boolean withNoise) {
  private static final List<String> HEADING = List.of("Id", "Value", "Class", "Use", "Addresses");
  private static final int ADDRESSES_IN_A_CELL = 3;

  void print(Ps2Ids found, String sha256) {
    if (page.output().json()) {
      page.output().printJson(json(found, sha256));
    } else {
      page.table(HEADING, rows(found.ids()));
      page.section(
          "Functions that are passed several ids",
          List.of("Function", "Ids"),
          found.receivers().stream()
              .map(
                  receiver -> List.of(hex(receiver.address(), 8), String.join(" ", receiver.ids())))
              .toList());
      page.section("Noise", HEADING, withNoise ? rows(found.noise()) : List.of());
    }
    String hidden =
        withNoise || found.noise().isEmpty()
            ? ""
            : " --all adds " + count(found.noise().size(), "constant") + " taken for noise.";
    page.output().note(count(found.ids().size(), "id") + ", likeliest first." + hidden);
  }

  private static List<List<String>> rows(List<FourLetterId> ids) {
    return ids.stream().map(Ps2View::row).toList();
  }

  private static List<String> row(FourLetterId id) {
    List<String> addresses = addresses(id.addresses());
    int shown = Math.min(addresses.size(), ADDRESSES_IN_A_CELL);
    return List.of(
        id.name(),
        hex(id.value(), 8),
        Cells.word(id.shape()),
        id.uses().isEmpty() ? "-" : String.join(", ", uses(id)),
        String.join(" ", addresses.subList(0, shown))
            + (shown < addresses.size() ? " and " + (addresses.size() - shown) + " more" : ""));
  }

  private Object json(Ps2Ids found, String sha256) {
    Map<String, @Nullable Object> object =
        Json.object(
            "sha256",
            sha256,
            "machine",
            "mips",
            "commands",
            found.ids().stream().map(Ps2View::json).toList(),
            "receivers",
            found.receivers().stream().map(Ps2View::json).toList());
    if (withNoise) {
      object.put("noise", found.noise().stream().map(Ps2View::json).toList());
    }
    return object;
  }

  private static Object json(FourLetterId id) {
    return Json.object(
        "name", id.name(),
        "id", id.value(),
        "class", Cells.word(id.shape()),
        "score", id.score(),
        "uses", uses(id),
        "addresses", addresses(id.addresses()),
        "callees", addresses(id.callees()));
  }

  private static Object json(Ps2Ids.Receiver receiver) {
    return Json.object("address", hex(receiver.address(), 8), "ids", receiver.ids());
  }

  private static List<String> uses(FourLetterId id) {
    return id.uses().stream().map(Cells::word).toList();
  }

  private static List<String> addresses(List<Long> addresses) {
    return addresses.stream().map(address -> hex(address, 8)).toList();
  }
}
