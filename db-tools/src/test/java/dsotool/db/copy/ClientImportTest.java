package dsotool.db.copy;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.db.Progress;
import dsotool.db.install.ClientPaths;
import dsotool.testing.ClientFixtures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClientImportTest {
  private static final String TWO_BUILDS =
      """
      MAP, ICON = "export_win32/maps/a.db4", "export_win32/textures/ui/Icon_1.dds"
      generation(required={STATIC: b"old db"}, optional={MAP: b"old map", "export_win32/x/gone": b"x"})
      OLD = set(os.listdir())
      generation(required={STATIC: b"db"}, optional={MAP: b"map", ICON: b"icon", ICON + "2": b"icon"})
      [NEW_OPTIONAL] = [name for name in set(os.listdir()) - OLD if "optional_bundle0" in name]
      write("dlcache/dro_client64.exe", b"program")
      write("dlcache/fmod.dll", b"library")
      """;

  @TempDir Path folder;

  @Test
  void itTakesTheCurrentBuildAloneAndLeavesTheSourceAsItWas() throws IOException {
    Path cache =
        cache(
            TWO_BUILDS
                + """
                for name in OLD - {"__root.txt"}: os.utime(name, (9000, 9000))
                write("export_win32_maps_a.db4.unc", b"stale", 9000)
                write("dlcache/" + MAP, b"old map", 9000)
                write("dlcache/export_win32/maps/removed.db4", b"old", 9000)
                """);
    Map<String, String> before = contents(cache);

    ClientImport.Result result = run(cache);

    assertThat(contents(result.copy().programFolder()))
        .containsEntry("export_win32/db/static.db4", "db")
        .containsEntry("export_win32/maps/a.db4", "map")
        .containsEntry("export_win32/textures/ui/Icon_1.dds", "icon")
        .containsEntry("export_win32/textures/ui/Icon_1.dds2", "icon")
        .containsEntry("dro_client64.exe", "program")
        .containsEntry("fmod.dll", "library")
        .hasEntrySatisfying(
            "export_win32/maps/__toc", table -> assertThat(table).startsWith("a.db4|f|"))
        .doesNotContainKeys("export_win32/x/gone", "export_win32/maps/removed.db4");
    assertThat(result.missing()).isEmpty();
    assertThat(ClientCopy.preferredIn(data())).contains(result.copy());
    assertThat(contents(cache)).isEqualTo(before);
  }

  @Test
  void whatOnlyAnOlderBuildHasIsNamedAndNotTaken() throws IOException {
    ClientImport.Result result =
        run(
            cache(
                TWO_BUILDS
                    + """
                    os.remove(NEW_OPTIONAL)
                    write("dlcache/" + MAP, b"old map")
                    write("dlcache/export_win32/maps/__toc", b"a.db4|f|" + b"0" * 32)
                    """));

    assertThat(result.missing()).contains("bundles/optional/bundle0.nb", "export_win32/maps/a.db4");
    assertThat(contents(result.copy().programFolder()))
        .doesNotContainKey("export_win32/maps/a.db4");
    assertThat(result.copy().playable()).isTrue();

    ClientImport.Result later = run(cache(TWO_BUILDS));
    assertThat(later.copy().folder()).isEqualTo(result.copy().folder());
    assertThat(later.written()).isEqualTo(3);
    assertThat(later.missing()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "write(NEW_OPTIONAL, Path(NEW_OPTIONAL).read_bytes() + b'x')",
        "write(NEW_OPTIONAL, Path(NEW_OPTIONAL).read_bytes()[:40])",
        "write(NEW_OPTIONAL, b'')"
      })
  void aDamagedDownloadIsNamedBeforeAnythingIsWritten(String damage) {
    assertThatThrownBy(() -> run(cache(TWO_BUILDS + damage)))
        .hasMessageContainingAll("nothing was copied", "bundles_optional_bundle0.nb._");
    assertThat(data()).doesNotExist();
  }

  @Test
  void aMembersOwnChecksumCountsToo() {
    assertThatThrownBy(
            () ->
                run(
                    cache(
                        "download('b.nb', bundle({STATIC: b'right'}).replace(b'right',"
                            + " b'wrong'))")))
        .hasMessageContaining("the MD5 of export_win32/db/static.db4 is wrong");
  }

  @Test
  void tooLittleRoomIsFoundBeforehand() throws IOException {
    ClientImport work = importOf(cache(TWO_BUILDS));

    assertThatThrownBy(() -> work.run(Instant.EPOCH, disk -> 3 << 20, Progress.SILENT))
        .hasMessageContainingAll("needs 64 MiB", "3 MiB are free");
    assertThat(ClientCopy.allIn(data())).isEmpty();
  }

  @Test
  void anInterruptedImportIsNotUsedAndGoesOnWhereItStopped() throws IOException {
    Path cache = cache(TWO_BUILDS);
    AtomicInteger written = new AtomicInteger();
    Progress interrupting =
        (task, done, total) -> {
          if (task.equals("Unpacking") && written.incrementAndGet() == 4) {
            throw new IllegalStateException("interrupted");
          }
        };
    assertThatThrownBy(
            () -> importOf(cache).run(Instant.EPOCH, disk -> Long.MAX_VALUE, interrupting))
        .hasMessage("interrupted");
    assertThat(ClientCopy.preferredIn(data())).isEmpty();

    ClientImport.Result rest = run(cache);

    assertThat(rest.written()).isEqualTo(rest.copy().files() - 4);
    assertThat(ClientCopy.allIn(data())).containsExactly(rest.copy());
  }

  @Test
  void anotherBuildOfTheSameRevisionIsKeptApartAndUsedFromThenOn() throws IOException {
    ClientCopy first = run(cache(TWO_BUILDS)).copy();
    ClientCopy second = run(cache(TWO_BUILDS + "generation(required={STATIC: b'DB'})")).copy();

    assertThat(ClientCopy.allIn(data())).containsExactly(second, first);
    assertThat(contents(first.programFolder())).containsEntry(ClientPaths.DATABASE, "db");
    assertThat(contents(second.programFolder())).containsEntry(ClientPaths.DATABASE, "DB");
  }

  @Test
  void withNoTablesTheTreeCountsAndTwoCopiesOfABundleAreNotGuessedBetween() throws IOException {
    Path cache =
        cache(
            """
            write("dlcache/" + STATIC, packed(b"db"))
            download("one.nb", bundle({STATIC: b"other db", "export_win32/a": b"a"}))
            for each in b"1", b"2": download("two.nb", bundle({"export_win32/b": each}))
            """);

    ClientImport.Result result = run(cache.resolve("dlcache"));

    assertThat(contents(result.copy().programFolder()))
        .isEqualTo(Map.of(ClientPaths.DATABASE, "db", "export_win32/a", "a"));
    assertThat(result.missing())
        .anyMatch(each -> each.startsWith("two.nb"))
        .contains("dro_client64.exe");
    assertThat(result.copy().playable()).isFalse();
  }

  @Test
  void noPathLeadsOutOfTheCopy() throws IOException {
    ClientImport.Result result =
        run(
            cache(
                """
                bad = ["../../x", "/x", "c:/x", "a\\\\..\\\\..\\\\x", "a/NUL.txt", "a/b:stream"]
                download("b.nb", bundle({STATIC: b"db", **dict.fromkeys(bad, b"x")}))
                """));

    assertThat(result.missing()).filteredOn(each -> each.contains("not safe")).hasSize(6);
    assertThat(contents(data())).doesNotContainValue("x");
  }

  @Test
  void aFolderWithoutADatabaseOrAroundTheDataFolderIsRefused() {
    assertThatThrownBy(() -> run(cache("write('notes.txt', b'')")))
        .hasMessageContaining("no static.db4");
    assertThatThrownBy(() -> run(folder)).hasMessageContaining("lies inside");
  }

  private Path cache(String python) throws IOException {
    return ClientFixtures.make(Files.createTempDirectory(folder, "cache"), python);
  }

  private Path data() {
    return folder.resolve("data");
  }

  private ClientImport importOf(Path cache) throws IOException {
    return new ClientImport(cache, data(), program -> Optional.of("release261_222"));
  }

  private ClientImport.Result run(Path cache) throws IOException {
    return importOf(cache).run(Instant.now(), disk -> Long.MAX_VALUE, Progress.SILENT);
  }

  private static Map<String, String> contents(Path root) throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(root)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(root.relativize(file).toString(), Files.readString(file, ISO_8859_1));
      }
    }
    return contents;
  }
}
