package dsotool.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.bot.pc.Launch;
import dsotool.db.GameData;
import dsotool.emulator.host.Tier;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.net.Hosts;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.pc.build.ClientBuild;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The command line in a JVM of its own, so that it can be signalled and killed. */
public final class Launched implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(1);

  private final Process process;
  private final Path out;
  private final Path err;

  /** {@code scratch} takes its output and its temporary files. */
  public Launched(Path scratch, Object... args) {
    this(scratch, builder -> {}, args);
  }

  /** The same, with a change to how the process is started. */
  public Launched(Path scratch, Consumer<ProcessBuilder> change, Object... args) {
    try {
      out = Files.createTempFile(scratch, "out", ".txt");
      err = Files.createTempFile(scratch, "err", ".txt");
      List<String> command =
          new ArrayList<>(
              List.of(
                  Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                  "-XX:TieredStopAtLevel=1",
                  "-XX:+UseSerialGC",
                  "-Djava.io.tmpdir=" + scratch,
                  "-cp",
                  System.getProperty("java.class.path"),
                  DsoTool.class.getName()));
      Arrays.stream(args).map(String::valueOf).forEach(command::add);
      ProcessBuilder builder =
          new ProcessBuilder(command).redirectOutput(out.toFile()).redirectError(err.toFile());
      change.accept(builder);
      process = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /**
   * Starts {@code serve} with these tiers on free ports and with the same dice each time, and waits
   * until it is ready.
   */
  public static Launched serve(Path scratch, Path data, List<Tier> tiers, Object... flags) {
    List<Object> args = new ArrayList<>(List.of("serve", "--data", data));
    Collections.addAll(args, flags);
    if (!args.contains("--seed")) {
      Collections.addAll(args, "--seed", 1);
    }
    for (Tier tier : tiers) {
      Collections.addAll(args, "--tier", tier.id());
      if (!args.contains("--" + tier.id() + "-port")) {
        Collections.addAll(args, "--" + tier.id() + "-port", 0);
      }
    }
    // Under nohup the JVM would inherit an ignored SIGHUP, and could not handle it.
    List<String> prefix = List.of("env", "--default-signal=HUP");
    Launched server =
        new Launched(scratch, builder -> builder.command().addAll(0, prefix), args.toArray());
    try {
      server.await(() -> server.out().lines().anyMatch(line -> line.startsWith("ready")));
      return server;
    } catch (AssertionError e) {
      server.close();
      throw e;
    }
  }

  /** Where the ready line says that a tier is. */
  public Address address(Tier tier) {
    Matcher listed = Pattern.compile(" " + tier.id() + "=(\\S+)").matcher(out());
    assertThat(listed.find()).as(out()).isTrue();
    return Hosts.resolveWithPort(listed.group(1)).orElseThrow();
  }

  /** How a client of this build and data is started against it. */
  public Launch launch(ClientBuild build, GameData data) {
    return new Launch(
        address(Tier.LOGIN), null, 1, TestPlayer.ANY_SESSION, Launch.Dialects.of(build), data);
  }

  public long pid() {
    return process.pid();
  }

  public String out() {
    return read(out);
  }

  public String err() {
    return read(err);
  }

  public void type(String line) throws IOException {
    process.getOutputStream().write((line + "\n").getBytes(UTF_8));
    process.getOutputStream().flush();
  }

  public OutputStream input() {
    return process.getOutputStream();
  }

  /** Waits for something that the living process should bring about. */
  public void await(BooleanSupplier condition) {
    try (RealNetwork clock = new RealNetwork()) {
      clock.runUntil(() -> condition.getAsBoolean() || !process.isAlive(), PATIENCE);
    }
    assertThat(condition.getAsBoolean()).as(() -> out() + err()).isTrue();
  }

  /** Asks it to stop, which it takes as it takes Ctrl-C, and returns its exit status. */
  public int stop() {
    signal();
    return exitStatus();
  }

  public void signal() {
    process.toHandle().destroy();
  }

  public int exitStatus() {
    await(() -> !process.isAlive());
    return process.exitValue();
  }

  /** Kills it with no warning. */
  @Override
  public void close() {
    process.destroyForcibly().onExit().join();
  }

  private static String read(Path file) {
    try {
      return Files.readString(file);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
