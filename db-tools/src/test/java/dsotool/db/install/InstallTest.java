package dsotool.db.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.db.ClientDataException;
import dsotool.db.Fixtures;
import dsotool.db.Progress;
import dsotool.db.load.ClientData;
import dsotool.db.load.UsualCache;
import dsotool.testing.ClientFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InstallTest {
  @TempDir Path folder;

  private List<String> skillsIn(String python) {
    return Fixtures.load(ClientFixtures.make(folder, python)).skills().ids();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "write('static.db4', DB)",
        "write('export_win32_db_static.db4.unc', DB)",
        "write('static.db4', b'ZN__' + packed(DB)[4:])",
        "write('Jeu é #1?/export_win32/db/STATIC.DB4', DB)",
        "write('export_win32_db_static.db4._' + 'a' * 32, packed(DB))",
        "write('bundles_required_bundle7.nb._' + 'a' * 32, bundle({'x': b'1', STATIC: DB}))",
        "write('dl/bundles_optional_bundle1.nb._' + 'a' * 32, bundle({'global/' + STATIC:"
            + " packed(DB)}))",
        "write('b.nb.' + 'a' * 32 + '.nz', packed(bundle({'x': os.urandom(99999), STATIC:"
            + " packed(DB)})))"
      })
  void findsTheDatabaseInEveryForm(String layout) {
    assertThat(skillsIn("DB = one_skill('found')\nwrite('b.nbi', b'IB3N')\n" + layout))
        .containsExactly("found");
  }

  @Test
  void theNewestCopyCounts() {
    assertThat(
            skillsIn(
                """
                write('a.nb', bundle({STATIC: one_skill('old')}), modified=1000)
                write('b.nb', bundle({STATIC: one_skill('new')}), modified=3000)
                write('c.nb', bundle({STATIC: one_skill('middle')}), modified=2000)
                """))
        .containsExactly("new");
  }

  /** Each line adds a copy that the client would rather use, although it is older. */
  @ParameterizedTest
  @CsvSource({"1, unpacked", "2, unlisted", "3, listed", "4, loaded"})
  void ofSeveralGenerationsTheClientsOwnCounts(int copies, String expected) {
    assertThat(
            skillsIn(
                "COPIES = "
                    + copies
                    + "\n"
                    + """
                    FLAT = 'export_win32_db_static.db4'
                    write('dlcache/__root.txt', b'A' * 32 + b'\\r\\n')
                    write('__toc.' + 'a' * 32 + '.nz', packed(b'export_win32/db|d|' + b'b' * 32))
                    write('export_win32_db___toc._' + 'b' * 32, b'static.db4|f|' + b'c' * 32 + b'\\r\\n')
                    write('export_win32_db___toc._' + 'e' * 32, b'static.db4|f|' + b'd' * 32)
                    for age, (path, name) in enumerate([
                        (FLAT + '.unc', 'unpacked'), (FLAT + '._' + 'd' * 32, 'unlisted'),
                        (FLAT + '.' + 'c' * 32 + '.nz', 'listed'), ('dlcache/' + STATIC, 'loaded')][:COPIES]):
                      write(path, one_skill(name), modified=9000 - 1000 * age)
                    """))
        .containsExactly(expected);
  }

  @Test
  void aBrokenDownloadIsSkippedWithAWarning() {
    ClientFixtures.make(
        folder,
        """
        write('a.nb', bundle({STATIC: one_skill('good')}))
        write('b.nb', bundle({STATIC: one_skill('cut')})[:-1], modified=2000)
        """);
    try (ClientData data = Fixtures.open(folder)) {
      assertThat(data.load().skills().ids()).containsExactly("good");
      assertThat(data.install().warnings())
          .singleElement()
          .asString()
          .contains("b.nb", "cut short");
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          bundle({STATIC: packed(b"x", 2**32 - 1)})            | the limit is 256 MiB
          bundle({STATIC: packed(bytes(10**7), 100)})          | more than the 100 bytes
          bundle({STATIC: packed(b"x", 100)})                  | cut short
          bundle({STATIC: b"abc"})[:-1] + b"d"                 | checksum is wrong
          bundle({STATIC: b"plain text" * 20})                 | not an SQLite database
          b"_B3NHB3N" + struct.pack("<4I", 2**32 - 1, 24, 0, 0) | the limit is 100000
          b"_B3NHB3N" + struct.pack("<4I", 1, 24, 2**31, 0)    | limit of 16 MiB
          b"_B3NHB3N" + struct.pack("<4I", 1, 999, 24, 0) + bytes(44) | path table is damaged
          packed(bundle({}), 2**32 - 1)                        | limit of 2 GiB
          bytes(50)                                            | not a bundle
          """)
  void badBundlesAreRefusedWithTheCause(String contents, String cause) {
    assertThatThrownBy(() -> skillsIn("write('a.nb', " + contents + ")"))
        .isInstanceOf(ClientDataException.class)
        .hasMessageContainingAll("a.nb", cause);
  }

  @Test
  void extractionUnpacksAndStaysInsideTheTarget() throws IOException {
    ClientFixtures.make(
        folder,
        """
        write('expected', one_skill('s'))
        write('in/a.nb', bundle({
          'global/' + STATIC: packed(one_skill('s')),
          'export_win32\\\\maps\\\\Field.map': packed(map_file(1, 2, 3)),
          '../../maps/escape.db4': b'x',
          os.getcwd() + '/maps/absolute.db4': b'x',
          'export_win32/textures/grass.dds': b'x'}))
        """);
    Install install = Install.inFolder(folder.resolve("in"), Progress.SILENT);
    Extraction.toFolder(install, folder.resolve("out/deep"), Progress.SILENT);

    assertThat(install.warnings()).singleElement().asString().contains("escape.db4");
    assertThat(folder.resolve("out/deep/" + ClientPaths.DATABASE))
        .hasSameBinaryContentAs(folder.resolve("expected"));
    try (Stream<Path> files = Files.walk(folder)) {
      assertThat(files.filter(Files::isRegularFile).map(file -> folder.relativize(file).toString()))
          .containsExactlyInAnyOrder(
              "expected",
              "in/a.nb",
              "out/deep/export_win32/db/static.db4",
              "out/deep/export_win32/maps/field.map",
              "out/deep/export_win32/maps/absolute.db4");
    }
  }

  @Test
  void aDatabaseInWalModeIsReadWithoutWritingBesideIt() throws IOException {
    ClientFixtures.make(
        folder,
        """
        DB = database('PRAGMA journal_mode = WAL', _Template_Skill=[{'Id': 's'}])
        write('loose/static.db4', DB)
        write('packed/a.nb', bundle({STATIC: DB}))
        """);
    try (ClientData data = Fixtures.open(folder.resolve("loose"))) {
      assertThat(data.load().skills().ids()).containsExactly("s");
      assertThat(folder.resolve("loose").toFile().list()).containsExactly("static.db4");
    }
    assertThat(Fixtures.load(folder.resolve("packed")).skills().ids()).containsExactly("s");
  }

  @Test
  void theUsualCacheCountsOnceItHoldsADatabase() {
    Map<String, String> environment = Map.of("LOCALAPPDATA", folder.toString());
    ClientFixtures.make(folder, "write('Temp/DSOClient/dlcache/readme.txt', b'')");
    assertThat(
            ClientData.ifInFolder(
                UsualCache.folder(environment).orElseThrow(), List.of(), Progress.SILENT))
        .isEmpty();

    ClientFixtures.make(
        folder, "write('Temp/DSOClient/a.nb', bundle({STATIC: one_skill('cached')}))");
    try (ClientData data =
        ClientData.ifInFolder(
                UsualCache.folder(environment).orElseThrow(), List.of(), Progress.SILENT)
            .orElseThrow()) {
      assertThat(data.load().skills().ids()).containsExactly("cached");
    }
  }
}
