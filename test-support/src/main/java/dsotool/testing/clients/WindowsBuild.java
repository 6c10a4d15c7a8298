package dsotool.testing.clients;

import dsotool.testing.Judges;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * Compiles and links a Windows executable with the Microsoft ABI.
 *
 * @param bits 32 or 64
 * @param optimisation a clang flag such as {@code -O2}
 */
public record WindowsBuild(int bits, String optimisation) {
  public static final WindowsBuild RELEASE_64 = new WindowsBuild(64, "-O2");
  public static final WindowsBuild RELEASE_32 = new WindowsBuild(32, "-O2");

  private static final String COMPILER_FLAGS =
      "-c -w -nostdinc -fno-builtin -fno-rtti -fno-exceptions -fno-stack-protector"
          + " -mno-stack-arg-probe -ffunction-sections -fdata-sections";
  private static final String LINKER_FLAGS =
      "/nodefaultlib /entry:start /subsystem:windows /opt:ref /opt:icf /timestamp:0 /safeseh:no";

  /**
   * Builds {@code client.exe}, and its {@code client.map}, in a new folder under {@code parent}.
   *
   * @param sources text by file name: {@code .cpp} and {@code .S} are compiled, a {@code .def}
   *     lists a library's imports, and the rest are included
   * @param flags for the compiler, which override the usual ones
   */
  public Path link(Path parent, Map<String, String> sources, String... flags) {
    Path folder = Sources.write(parent, sources);
    Path executable = folder.resolve("client.exe");
    List<String> link = command("lld-link", LINKER_FLAGS);
    link.addAll(List.of("/out:" + executable, "/map:" + folder.resolve("client.map")));
    for (String name : new TreeSet<>(sources.keySet())) {
      if (name.endsWith(".cpp") || name.endsWith(".S")) {
        link.add(compile(folder.resolve(name), flags));
      } else if (name.endsWith(".def")) {
        link.add(importLibrary(folder.resolve(name)));
      }
    }
    Judges.run(link.toArray(String[]::new));
    return executable;
  }

  private String importLibrary(Path definition) {
    String library = definition + ".lib";
    String machine = bits == 64 ? "/machine:x64" : "/machine:x86";
    Judges.run(Judges.program("lld-link"), machine, "/def:" + definition, "/out:" + library);
    return library;
  }

  private String compile(Path source, String... flags) {
    String object = source + ".obj";
    String target = (bits == 64 ? "x86_64" : "i686") + "-pc-windows-msvc";
    List<String> compile = command("clang", COMPILER_FLAGS);
    compile.addAll(List.of(flags));
    if (source.toString().endsWith(".cpp")) {
      compile.add("-std=c++17");
    }
    compile.addAll(List.of("--target=" + target, optimisation, source.toString(), "-o", object));
    Judges.run(compile.toArray(String[]::new));
    return object;
  }

  private static List<String> command(String program, String flags) {
    List<String> words = new ArrayList<>(List.of(flags.split(" ")));
    words.add(0, Judges.program(program));
    return words;
  }
}
