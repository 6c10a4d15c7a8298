package dsotool.ids.ps2;

import static java.util.stream.Collectors.toSet;

import dsotool.ids.InputFile;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/**
 * Finds the four-letter ids in a PS2 executable. They are numbers, so no text search shows them.
 */
public final class Ps2Scanner {
  private Ps2Scanner() {}

  /**
   * Scans a MIPS ELF file.
   *
   * @throws dsotool.ids.IdsException if it is damaged or for another machine
   */
  public static Ps2Ids scan(InputFile file) {
    ElfImage image = ElfImage.parse(file);
    Sites sites = new Sites(file);
    InlineText inlineText = new InlineText();
    DataFlow dataFlow = new DataFlow(sites, inlineText);
    image.code().forEach(code -> new CodeWalk(code, dataFlow).run());
    inlineText.mark();

    Set<Integer> builtByCode =
        sites.all().stream().filter(site -> !site.isNoise()).map(Site::value).collect(toSet());
    List<Strings> texts = new ArrayList<>();
    for (Region region : image.loaded()) {
      Strings strings = new Strings(region);
      new IdTableFinder(region, strings, builtByCode).addTo(sites);
      texts.add(strings);
    }
    for (Site site : sites.all()) {
      if (texts.stream().anyMatch(strings -> strings.nameInAQuery(site.value()))) {
        site.uses().add(Use.DATABASE);
      }
    }
    return Ranking.of(sites.all());
  }
}
