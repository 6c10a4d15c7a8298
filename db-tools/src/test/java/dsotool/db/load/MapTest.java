package dsotool.db.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.db.Fixtures;
import dsotool.db.install.ClientPaths;
import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placement;
import dsotool.db.map.Point;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MapTest {
  @TempDir static Path folder;
  private static Atlas maps;

  @BeforeAll
  static void load() {
    Fixtures.make(
        folder,
        """
        write(STATIC, database(
          _Template_MapTemplate=[
            {"MapTemplate": "a0000_char"},
            {"MapTemplate": "town", "AreaType": "Hub", "MapLevel": 1},
            {"MapTemplate": "crypt", "MapLevel": 9},
            {"MapTemplate": "Field", "MapLevel": 2},
            {"MapTemplate": "Field", "MapLevel": 60}],
          _Template_TravelMap=[{"Id": "town", "MapLookupIndex": 34}, {"Id": "crypt", "MapLookupIndex": 0}]))
        write("export_win32/maps/field.map", map_file(-3.5, 2.75, 31.25))
        write("export_win32/maps/town.map", b"not a map file")
        write("export_win32/maps/field.db4", database(
          _Instance_Entry=[
            {"Name": "shrine", "EntryType": "Respawnpoint", "Transform": at(0, 0, 0)},
            {"Name": "broken", "Transform": b"short"},
            {"Name": "gate", "Transform": at(1, 2, 3, m0=0, m8=1)}],
          _Instance_InteractExit=[
            {"Guid": bytes(range(16)), "ExitURL": "town", "EntryName": "square", "Transform": at(4, 5, 6), "EventSetRow": "-1"},
            {"ExitURL": "fair", "Transform": at(0, 0, 0), "EventSetRow": 0}],
          _Instance_SpawnArea=[{"SpawnListId": "wolves", "SpawnPerMeter": 0.1, "Transform": at(10, 1, 20, m0=4, m10=6)}]))
        """);
    maps = Fixtures.load(folder).maps();
  }

  @Test
  void withoutTheTutorialPlayStartsOnTheEasiestField() {
    assertThat(maps.starting()).isEqualTo(new MapInfo("Field", false, 2, OptionalInt.empty()));
  }

  @Test
  void theTutorialComesFirst(@TempDir Path other) {
    Fixtures.make(
        other,
        """
        write(STATIC, database(_Template_MapTemplate=[
          {"MapTemplate": "easy", "MapLevel": 1}, {"MapTemplate": "a0001_start_tutorial_dun", "MapLevel": 5}]))
        """);
    assertThat(Fixtures.load(other).startingMap().id()).isEqualTo("a0001_start_tutorial_dun");
  }

  @Test
  void travelBitsCountFromZero() {
    assertThat(maps.find("town").orElseThrow().travelBit()).hasValue(33);
    assertThat(maps.find("crypt").orElseThrow().travelBit()).isEmpty();
  }

  @Test
  void objectsHaveTheirPlacesAndEventsAreLeftOut() {
    GameMap field = maps.load("field");
    Placement gate = field.entry("no such entry").orElseThrow().placement();

    assertThat(field.origin()).contains(new Point(-3.5f, 2.75f, 31.25f));
    assertThat(field.entries()).extracting(GameMap.Entry::name).containsExactly("shrine", "gate");
    assertThat(gate.position()).isEqualTo(new Point(1, 2, 3));
    assertThat(gate.heading()).isEqualTo((float) (Math.PI / 2));
    assertThat(field.exits())
        .extracting(GameMap.Exit::destination, exit -> exit.guid().hex())
        .containsExactly(tuple("town", "000102030405060708090a0b0c0d0e0f"));
    assertThat(field.spawnAreas().get(0).groundArea()).isEqualTo(24);
    assertThat(field.spawnAreas().get(0).pointAt(1, 0)).isEqualTo(new Point(12, 1, 17));
    assertThat(maps.load("FIELD")).isSameAs(field);
  }

  @ParameterizedTest
  @ValueSource(strings = {"crypt", "town", "../db/static"})
  void aMapWithoutUsableFilesIsEmpty(String id) {
    GameMap map = maps.load(id);
    assertThat(map).isEqualTo(GameMap.empty(map.info(), Optional.empty()));
    assertThat(map.id()).isEqualTo(id);
  }

  @Test
  void aDatabaseInAnExtractedClientBringsItsMaps() {
    try (ClientData data = ClientData.inFile(folder.resolve(ClientPaths.DATABASE), List.of())) {
      assertThat(data.load().maps().load("field").entries()).hasSize(2);
    }
  }
}
