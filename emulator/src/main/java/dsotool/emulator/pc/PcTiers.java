package dsotool.emulator.pc;

import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.character.CharacterTier;
import dsotool.emulator.pc.chat.ChatTier;
import dsotool.emulator.pc.feature.FeatureRegistry;
import dsotool.emulator.pc.features.Features;
import dsotool.emulator.pc.login.LoginTier;
import dsotool.emulator.pc.map.MapTier;
import dsotool.emulator.pc.map.WorldStatus;
import dsotool.emulator.pc.session.UdpAcceptor;
import dsotool.emulator.pc.session.UdpService;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Starts the PC tiers of one process. */
public final class PcTiers {

  private final PcSettings settings;
  private final FeatureRegistry features;
  private volatile @Nullable MapTier map;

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
          case CHAT -> new ChatTier(context, settings.instanceId());
          default -> throw new IllegalArgumentException(context.tier() + " is no PC tier");
        };
    return new UdpAcceptor(context, settings.admission(), settings.instanceId(), service);
  }

  /** Empty if the map tier runs elsewhere. It waits for the loops, so keep it off them. */
  public Optional<WorldStatus> worldStatus() {
    return Optional.ofNullable(map).map(MapTier::status);
  }

  private UdpService map(TierContext context) {
    MapTier tier = new MapTier(context, features, settings.world());
    tier.addTo(context.console());
    map = tier;
    return tier;
  }
}
