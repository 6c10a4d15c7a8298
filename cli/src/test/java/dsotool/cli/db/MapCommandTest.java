package dsotool.cli.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dsotool.cli.Run;
import java.nio.file.Path;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;

class MapCommandTest {
  @TempDir Path folder;

  @Test
  void aDungeonIsDrawnWithWhatWaitsForItsScript() throws Exception {
    Path svg = folder.resolve("mill.svg");

    JsonNode facts = Run.of("db", "map", "s05_mill_01", "--svg", svg, "--json").json();
    Document picture =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(svg.toFile());

    assertThat(facts.get("difficulty").asInt()).isOne();
    assertThat(facts.get("triangles").asInt()).isPositive();
    assertThat(picture.getDocumentElement().getTextContent())
        .contains("s05_old_mill, difficulty 1", "mill_yard", "s05_miller", "s02_lantern_hub");
    assertThat(picture.getElementsByTagName("path").getLength()).isGreaterThan(4);
  }

  @Test
  void aMapWithTheWrongMeshSaysSo() {
    assertThat(Run.of("db", "map", "s04_deep_roots").out()).contains("its mesh is not its own");
  }

  @Test
  void aMistypedMapNamesTheNearestAndWritesNothing() {
    Path svg = folder.resolve("mill.svg");

    Run run = Run.of("db", "map", "s05_old_mil", "--svg", svg);

    assertThat(run.status()).isOne();
    assertThat(run.err()).contains("s05_old_mill");
    assertThat(svg).doesNotExist();
  }
}
