package dsotool.emulator.pc;

import dsotool.emulator.host.Host;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.chat.ChatTier;
import dsotool.emulator.pc.login.LoginTier;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.Operator;
import dsotool.emulator.pc.session.Doorway;
import dsotool.emulator.pc.session.Service;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts the PC tiers of one process, and gives its operator a hand in them. */
public final class PcTiers {
  private final PcSettings settings;
  private volatile Function<String, List<String>> console =
      line -> List.of("The console needs the map tier in this process.");
  private volatile @Nullable Consumer<String> announcer;

  public PcTiers(PcSettings settings) {
    this.settings = settings;
  }

  public PcSettings settings() {
    return settings;
  }

  /** Call this on the host's loop. */
  public RunningTier start(Host host) {
    Service service =
        switch (host.tier()) {
          case LOGIN -> new LoginTier(host);
          case CHARACTER ->
              new CharacterTier(
                  host,
                  settings.data(),
                  settings.selection(),
                  settings.world().startMap(settings.data()).map().id());
          case MAP -> map(host);
          case CHAT -> chat(host);
          default -> throw new IllegalArgumentException(host.tier() + " is no PC tier");
        };
    return new Doorway(host, settings.admission(), service);
  }

  /** Runs one line of the operator's console, from any thread, and returns its answer. */
  public List<String> operate(String line) {
    return console.apply(line);
  }

  private Service map(Host host) {
    MapTier map = new MapTier(host, settings.data(), settings.world());
    Operator operator = new Operator(map, settings.data(), this::announce);
    console = line -> host.loop().call(() -> operator.run(line));
    return map;
  }

  private Service chat(Host host) {
    ChatTier chat = new ChatTier(host, settings.instanceId());
    announcer = text -> host.loop().execute(() -> chat.announce(text));
    return chat;
  }

  private boolean announce(String text) {
    Consumer<String> chat = announcer;
    if (chat != null) {
      chat.accept(text);
    }
    return chat != null;
  }
}
