package dsotool.db.load;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.db.Fixtures;
import dsotool.db.Progress;
import dsotool.db.check.Checkup;
import dsotool.db.check.ExitSurvey;
import dsotool.db.install.ClientPaths;
import dsotool.db.map.Atlas;
import dsotool.db.map.GameMap;
import dsotool.db.map.MapInfo;
import dsotool.db.map.Placed;
import dsotool.db.map.Placement;
import dsotool.db.map.Point;
import dsotool.db.map.TravelTarget;
import dsotool.db.map.Variants;
import dsotool.testing.ClientFixtures;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MapTest {
  @TempDir static Path folder;
  private static Atlas maps;

  @BeforeAll
  static void load() {
    ClientFixtures.make(
        folder,
        """
        write(STATIC, database(
          _Template_MapTemplate=[
            {"MapTemplate": "a0000_char"}, {"MapTemplate": "town", "AreaType": "Hub", "MapLevel": 1},
            {"MapTemplate": "crypt", "MapLevel": 9, "AccessGroup": "tombs"},
            {"MapTemplate": "crypt_copy", "MapLevel": 9, "AccessGroup": "tombs"},
            {"MapTemplate": "Field", "MapLevel": 2, "AccessGroup": "Meadows"},
            {"MapTemplate": "Field", "MapLevel": 60, "AccessGroup": "night_field"},
            {"MapTemplate": "pit", "MapType": "Heroic", "MapLevel": 9},
            {"MapTemplate": "abyss", "MapType": "Heroic"}],
          _Template_MapAccessGroup=[
            {"Id": name, "AccessGroup": group, "Difficulty": difficulty} for name, group, difficulty in [
              ("tombs_a", "tombs", 0), ("tombs_03", "tombs", 3), ("field_02", "meadows", 2),
              ("pit", "pit", 0), ("pit_04", "pit", 4), ("pit_02", "pit", 2), ("lost", "gone", 0)]],
          _Template_TravelMap=[
            {"Id": name, "MapLookupIndex": index, "IsLive": live, "HasTravelPoint": stone}
            for name, index, live, stone in [
              ("town", 34, 1, 1), ("tombs_a", 1, 1, 1), ("Field", 34, 0, 1), ("pit", 2, 1, 0),
              ("abyss", 0, 1, 1), ("crypt_copy", 129, 1, 1)]]))
        write("export_win32/maps/field.map", map_file(-3.5, 2.75, 31.25))
        write("export_win32/maps/town.map", b"not a map file")
        write("export_win32/maps/field.db4", database(
          _Instance_Entry=[
            {"Name": "first", "Transform": at(9, 9, 9)},
            {"Name": "broken", "Transform": b"short"},
            {"Id": "shrine", "EntryType": "Respawn", "Transform": at(0, 0, 0)},
            {"_ID": "gate", "Transform": at(1, 2, 3, m0=0, m8=1)}],
          _Instance_TravelPoint=[{"Name": "general_travel_point", "Transform": at(7, 7, 7)}],
          _Instance_EventSets=[
            {"Id": 0, "EventFlags": "fair=True"}, {"Id": 1, "EventFlags": "fair=FALSE"},
            {"Id": 2, "EventFlags": "fair=true;MEADOWS=True"}, {"Id": 3, "EventFlags": "meadows=False"}],
          _Instance_InteractExit=[
            {"Guid": bytes(range(16)), "Id": "door", "ExitURL": "town", "State": "active",
             "Transform": at(4, 5, 6), "EventSetRow": "-1"},
            {"Name": "shut", "State": "inactive", "Transform": at(8, 0, 0)},
            {"Name": "to_fair", "ExitURL": "fair", "Transform": at(0, 0, 0), "EventSetRow": 0}],
          _Instance_NPC=[{"Id": f"in_set_{n}", "Transform": at(n, 0, 0), "EventSetRow": n} for n in range(4)],
          _Instance_SpawnPoint=[
            {"_ID": name, "NpcId": "", "Transform": at(1, 1, 1), "ParentNodeIndex": node}
            for name, node in [("wolf", 5), ("dire_wolf", 6)]],
          _Instance_SpawnArea=[{"SpawnListId": "wolves", "SpawnPerMeter": 0.1, "Transform": at(10, 1, 20, m0=4, m10=6)}]))
        write("export_win32/maps/crypt.db4", database(
          _Instance_Entry=[{"EntryType": "Respawn", "Transform": at(0, 0, 0)}, {"_ID": "Respawnpoint", "Transform": at(5, 0, 5)}],
          _Instance_InteractExit=[
            {"Guid": bytes([n]), "Name": f"down_0{n}", "ExitURL": url, "Transform": at(x, 0, 0), "ParentNodeIndex": node}
            for n, url, x, node in [(0, "pit_00", 0, 2), (1, "abyss", 0.1, 3), (2, "Field", 50, 4)]],
          _Instance_SpawnPoint=[
            {"NpcId": f"node_{n}", "Transform": at(0, 0, 0), "ParentNodeIndex": n} for n in range(8)]))
        write("export_win32/maps/crypt.mvr", b'\\xef\\xbb\\xbf' + b'''<Level><LevelNode>
          <LevelNode nodeIndex="2" parentNodeIndex="1" variationType="1" variationValue="0"/>
          <LevelNode parentNodeIndex="1" variationType="1" variationValue="2">
            <LevelNode nodeIndex="4" parentNodeIndex="3"/></LevelNode>
          <LevelNode nodeIndex="5" parentNodeIndex="1" variationType="1" variationValue="4"/>
          <LevelNode nodeIndex="6" parentNodeIndex="1" variationType="3" variationValue="20"/>
          <LevelNode nodeIndex="7" parentNodeIndex="1" variationType="3" variationValue="40"/>
          </LevelNode></Level>''')
        """);
    maps = Fixtures.load(folder).maps();
  }

  @Test
  void withoutTheTutorialPlayStartsOnTheEasiestField() {
    assertThat(maps.starting())
        .isEqualTo(new MapInfo("Field", MapInfo.Area.OPEN, 2, "Meadows", false));
  }

  @Test
  void theTutorialComesFirst(@TempDir Path other) {
    ClientFixtures.make(
        other,
        """
        write(STATIC, database(_Template_MapTemplate=[
          {"MapTemplate": "easy", "MapLevel": 1}, {"MapTemplate": "a0001_start_tutorial_dun", "MapLevel": 5}]))
        """);
    assertThat(Fixtures.load(other).startingMap().id()).isEqualTo("a0001_start_tutorial_dun");
  }

  @ParameterizedTest
  @CsvSource({
    "tombs_03, tombs_03 crypt 3",
    "tombs_a_00, tombs_a crypt 0",
    "town, town town 0",
    "tombs, crypt crypt 0",
    "night_field, Field Field 0",
    "pit_00, pit_02 pit 2",
    "abyss,",
    "lost,",
    "tombs_07,",
    "'',"
  })
  void anExitsUrlIsAnAccessIdAMapOrAGroup(String url, String expected) {
    assertThat(
            maps.resolve(url)
                .map(to -> to.id() + " " + to.map().id() + " " + to.difficulty())
                .orElse(null))
        .isEqualTo(expected);
  }

  @Test
  void onlyLiveRowsWithAStoneAreTravelTargets() {
    assertThat(maps.travelTargets())
        .containsExactly(new TravelTarget("town", 33), new TravelTarget("tombs_a", 0));
    assertThat(maps.all())
        .filteredOn(maps::isTravelTarget)
        .map(MapInfo::id)
        .containsExactly("town", "crypt");
  }

  @Test
  void objectsHaveTheirPlaces() {
    GameMap field = maps.load("field");
    Placement gate = field.entry("GATE").orElseThrow().placement();
    assertThat(field.origin()).contains(new Point(-3.5f, 2.75f, 31.25f));
    assertThat(gate.position()).isEqualTo(new Point(1, 2, 3));
    assertThat(gate.heading()).isEqualTo((float) (Math.PI / 2));
    assertThat(field.entry(GameMap.TRAVEL_POINT))
        .map(Placed::position)
        .contains(new Point(7, 7, 7));
    assertThat(field.exits())
        .extracting(GameMap.Exit::name, GameMap.Exit::active, exit -> exit.guid().hex())
        .containsExactly(
            tuple("door", true, "000102030405060708090a0b0c0d0e0f"), tuple("shut", false, ""));
    assertThat(field.spawnAreas().get(0).groundArea()).isEqualTo(24);
    assertThat(field.spawnAreas().get(0).placement().pointAt(1, 0)).isEqualTo(new Point(12, 1, 17));
  }

  @Test
  void theUsualEntryIsCalledRespawnpointOrElseIsTheFirstRespawn() {
    assertThat(maps.load("crypt").entry("")).map(Placed::position).contains(new Point(5, 0, 5));
    assertThat(maps.load("field").entry("unknown"))
        .map(Placed::position)
        .contains(new Point(0, 0, 0));
  }

  @Test
  void anEventSetIsThereUnlessItWaitsForAnEventOrOneRemovesIt() {
    assertThat(maps.load("field").npcs())
        .map(GameMap.Npc::id)
        .containsExactly("in_set_1", "in_set_2");
  }

  @ParameterizedTest
  @CsvSource({"crypt, 0 1 2 6", "tombs_03, 0 1 3 4 6"})
  void theFileOfVariantsKeepsOneNodeOfEachFamily(String access, String nodes) {
    assertThat(maps.load(access).spawnPoints())
        .map(point -> point.monsterId().substring("node_".length()))
        .containsExactly(nodes.split(" ", -1));
  }

  @Test
  void withoutThatFileOneOfTheRowsAtAPlaceIsKept() {
    assertThat(maps.load("field_02").spawnPoints())
        .map(GameMap.SpawnPoint::monsterId)
        .containsExactly("wolf");
  }

  @Test
  void exitsAtOnePlaceShareOneGuidAtEveryDifficulty() {
    Function<String, List<String>> exits =
        access ->
            maps.load(access).exits().stream()
                .map(exit -> exit.name() + " " + exit.guid().hex())
                .toList();
    assertThat(exits.apply("crypt")).containsExactly("down_00 00", "down_01 00");
    assertThat(exits.apply("tombs_03")).containsExactly("down_00 00", "down_01 00", "down_02 02");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"", "<LevelNode>", "<!DOCTYPE a [<!ENTITY e SYSTEM 'gone.txt'>]><a>&e;</a>"})
  void aDamagedFileOfVariantsCountsAsMissing(String text) {
    assertThat(Variants.parse(text.getBytes(UTF_8))).isEmpty();
  }

  @Test
  void theCheckFollowsEveryExitEvenThoseThatAreNotThereYet() {
    try (ClientData data = Fixtures.open(folder)) {
      ExitSurvey exits = Checkup.of(data, Progress.SILENT).exits();
      assertThat(exits.total()).isEqualTo(6);
      assertThat(exits.deadEnds())
          .map(end -> end.exit() + ": " + end.reason())
          .containsExactly(
              "down_00: the database of pit is missing or unreadable",
              "down_01: abyss is no access id or map that can be entered",
              "door: the database of town is missing or unreadable",
              "shut: it names no destination",
              "to_fair: fair is no access id or map that can be entered");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"crypt_copy", "town", "../db/static"})
  void aMapWithoutUsableFilesIsEmpty(String id) {
    GameMap map = maps.load(id);
    assertThat(map.id()).isEqualTo(id);
    assertThat(map.origin()).isEmpty();
    assertThat(map.entries()).isEmpty();
  }

  @Test
  void aDatabaseInAnExtractedClientBringsItsMaps() {
    try (ClientData data = ClientData.inFile(folder.resolve(ClientPaths.DATABASE), List.of())) {
      assertThat(data.load().maps().load("crypt").entries()).hasSize(2);
    }
  }
}
