package dsotool.cli.doctor;

import static java.util.Objects.requireNonNull;

import dsotool.emulator.host.Game;
import dsotool.emulator.host.Tier;
import dsotool.net.Dialler;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.TcpConnection;
import dsotool.net.TcpReceiver;
import dsotool.net.real.RealNetwork;
import dsotool.protocol.Address;
import dsotool.protocol.pc.message.BuildChoice;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.ps2.Frame;
import dsotool.protocol.ps2.FrameSplitter;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.MalformedException;
import java.security.SecureRandom;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Dials tiers as their clients would, and signs in to none. */
public final class TierProbe {
  private static final Duration PATIENCE = Duration.ofSeconds(5);
  private static final Duration GOODBYE = Duration.ofSeconds(1);
  private static final String ANSWERS = "";
  private static final Map<Tier, String> SERVICES =
      Map.of(
          Tier.LOGIN, Message.ServiceName.LOGIN,
          Tier.CHARACTER, Message.ServiceName.CHARACTER,
          Tier.MAP, Message.ServiceName.MAP,
          Tier.CHAT, Message.ServiceName.CHAT);

  private final Loop loop;
  private final Map<Tier, String> results = new ConcurrentHashMap<>();
  private final Set<Tier> connected = ConcurrentHashMap.newKeySet();

  private TierProbe(Loop loop) {
    this.loop = loop;
  }

  /**
   * What is wrong with each that does not answer as it should. The relay and DNS cannot be tried.
   */
  public static Map<Tier, String> failures(Map<Tier, Address> tiers) {
    try (Network network = new RealNetwork()) {
      TierProbe probe = new TierProbe(network.newLoop("probe"));
      probe.loop.execute(() -> tiers.forEach(probe::dial));
      network.runUntil(() -> probe.results.size() == tiers.size(), PATIENCE);
      network.runUntil(probe.connected::isEmpty, GOODBYE);
      Map<Tier, String> failures = new EnumMap<>(Tier.class);
      tiers
          .keySet()
          .forEach(tier -> failures.put(tier, probe.results.getOrDefault(tier, "nothing answers")));
      failures.values().removeIf(ANSWERS::equals);
      return failures;
    }
  }

  private void dial(Tier tier, Address address) {
    if (tier.game() == Game.PC) {
      new Dialler(loop, RakSettings.DEFAULT, new SecureRandom().nextLong())
          .dial(address, new PcCall(tier));
    } else {
      loop.connectTcp(
          Address.ANY,
          address,
          connection -> new Ps2Call(tier, connection),
          why -> results.putIfAbsent(tier, why));
    }
  }

  /** A PC tier names itself first, which shows a port that is forwarded to the wrong one. */
  private final class PcCall implements RakClient.Listener, Peer {
    private final Tier tier;
    private @Nullable Connection connection;

    PcCall(Tier tier) {
      this.tier = tier;
    }

    @Override
    public Peer connected(Connection opened) {
      connection = opened;
      connected.add(tier);
      return this;
    }

    @Override
    public void receive(Bits message) {
      results.putIfAbsent(tier, verdict(message));
      requireNonNull(connection).close();
    }

    @Override
    public void closed(Ending ending) {
      finished(ending);
    }

    @Override
    public void finished(Ending ending) {
      results.putIfAbsent(tier, ending.reason());
      connected.remove(tier);
    }

    private String verdict(Bits message) {
      try {
        if (BuildChoice.BY_HELLO.usual().fromServer().decode(message)
            instanceof Message.ServiceName named) {
          return named.service().equals(SERVICES.get(tier))
              ? ANSWERS
              : "the service there is " + named.service();
        }
      } catch (MalformedException foreign) {
        // As below.
      }
      return "another program answers";
    }
  }

  /** Each PS2 tier answers every request with a frame, if only to refuse it. */
  private final class Ps2Call implements TcpReceiver {
    private final Tier tier;
    private final TcpConnection connection;
    private final FrameSplitter frames = new FrameSplitter();

    Ps2Call(Tier tier, TcpConnection connection) {
      this.tier = tier;
      this.connection = connection;
      connection.send(Frame.empty("@tic").toBytes());
    }

    @Override
    public void received(byte[] bytes) {
      try {
        frames.append(bytes);
        frames.next().ifPresent(frame -> end(ANSWERS));
      } catch (MalformedException foreign) {
        end("another program answers");
      }
    }

    @Override
    public void closed() {
      results.putIfAbsent(tier, "the connection was closed with no answer");
    }

    private void end(String result) {
      results.putIfAbsent(tier, result);
      connection.close();
    }
  }
}
