package dsotool.emulator.pc;

import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.chat.ChatTier;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.features.Features;
import dsotool.emulator.pc.login.LoginTier;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.Operator;
import dsotool.emulator.pc.session.UdpAcceptor;
import dsotool.emulator.pc.session.UdpService;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Starts the PC tiers of one process, and gives its operator a hand in them. */
public final class PcTiers {
  public static final String NO_CONSOLE =
      "The console's commands need the map tier in this process.";

  private final PcSettings settings;
  private final FeatureRegistry features;
  private volatile Function<String, List<String>> console = line -> List.of(NO_CONSOLE);
  private volatile @Nullable Consumer<String> announcer;

  public PcTiers(PcSettings settings) {
    this.settings = settings;
    features =
        new FeatureRegistry(
            settings.data(),
            settings.world().startMap(settings.data()),
            Features.all(settings.world().shop()));
  }

  public PcSettings settings() {
    return settings;
  }

  /** Call this on the context's loop. */
  public RunningTier start(TierContext context) {
    UdpService service =
        switch (context.tier()) {
          case LOGIN -> new LoginTier(context);
          case CHARACTER ->
              new CharacterTier(
                  context,
                  settings.data(),
                  features.parts(),
                  settings.selection(),
                  settings.world().startMap(settings.data()).map().id());
          case MAP -> map(context);
          case CHAT -> chat(context);
          default -> throw new IllegalArgumentException(context.tier() + " is no PC tier");
        };
    return new UdpAcceptor(context, settings.admission(), settings.instanceId(), service);
  }

  /** Runs one line of the operator's console, from any thread, and returns its answer. */
  public List<String> operate(String line) {
    return console.apply(line);
  }

  private UdpService map(TierContext context) {
    MapTier map = new MapTier(context, features, settings.world());
    console = new Operator(map, this::announce)::run;
    return map;
  }

  private UdpService chat(TierContext context) {
    ChatTier chat = new ChatTier(context, settings.instanceId());
    announcer = text -> context.loop().execute(() -> chat.announce(text));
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
