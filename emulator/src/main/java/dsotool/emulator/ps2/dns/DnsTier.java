package dsotool.emulator.ps2.dns;

import dsotool.emulator.host.PeerAddresses;
import dsotool.emulator.host.RunningTier;
import dsotool.emulator.host.TierContext;
import dsotool.net.UdpPort;
import dsotool.net.dns.DnsCodec;
import dsotool.net.dns.Question;
import dsotool.protocol.Address;
import dsotool.protocol.Ipv4;
import dsotool.protocol.Route;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.RateByKey;
import dsotool.protocol.time.Scheduler;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** Answers the names that it was given, and passes others upstream for its own network alone. */
public final class DnsTier implements RunningTier {
  private static final int MAX_QUERY_BYTES = 512;
  private static final int MAX_FORWARDED = 64;
  private static final Duration UPSTREAM_PATIENCE = Duration.ofSeconds(3);

  private final DnsCodec codec = new DnsCodec();
  private final RateByKey<Integer> rates =
      new RateByKey<>(ip -> new Rate(/* perSecond= */ 20, /* burst= */ 40));

  /** Source addresses can be forged, so all public ones together have a limit too. */
  private final Rate publicRate = new Rate(/* perSecond= */ 200, /* burst= */ 200);

  private final Map<String, Integer> hosts = new HashMap<>();
  private final Set<UdpPort> forwarded = new HashSet<>();
  private final TierContext context;
  private final DnsSettings settings;
  private final UdpPort port;

  public DnsTier(TierContext context, DnsSettings settings) {
    this.context = context;
    this.settings = settings;

    settings.hosts().forEach((name, ip) -> hosts.put(Question.canonical(name), ip));
    port = context.bindUdp();
    port.listen(this::receive);
  }

  @Override
  public Address address() {
    return port.address();
  }

  @Override
  public void shutDown() {
    close();
  }

  @Override
  public boolean isIdle() {
    return true;
  }

  @Override
  public void close() {
    port.close();
    forwarded.forEach(UdpPort::close);
    forwarded.clear();
  }

  private void receive(Route route, byte[] query) {
    int ip = route.remote().ip();
    long now = context.scheduler().now();
    boolean neighbour = Ipv4.isLoopback(ip) || Ipv4.isPrivate(ip);
    if (query.length > MAX_QUERY_BYTES
        || !rates.take(ip, now)
        || !(neighbour || publicRate.take(now))) {
      return;
    }
    if (neighbour || settings.answersPublic()) {
      codec.read(query).ifPresent(question -> answer(route, question, query, neighbour));
    } else {
      context
          .log()
          .info("ignored " + route.remote().host() + ", a public address; see --dns-public");
    }
  }

  private void answer(Route route, Question question, byte[] query, boolean neighbour) {
    String name = Question.canonical(question.name());
    Integer ip = hosts.get(name);
    if (ip == null && name.equals(DnsSettings.GAME_NAME)) {
      ip = context.addresses().ipFor(route, PeerAddresses.NOT_TOLD);
    }
    Address upstream = settings.upstream();
    if (ip != null) {
      context.log().info(route.remote().host() + " asked for " + name);
      port.accept(route, codec.answer(question, ip));
    } else if (upstream == null || !neighbour) {
      context
          .log()
          .info(
              "refused "
                  + name
                  + " to "
                  + route.remote().host()
                  + "; see --dns-host and --dns-upstream");
      port.accept(route, codec.refusal(question));
    } else if (forwarded.size() >= MAX_FORWARDED) {
      port.accept(route, codec.failure(question));
    } else {
      forward(route, question, query, upstream);
    }
  }

  /** A new port for each query, which a forger of answers would have to guess. */
  private void forward(Route asker, Question question, byte[] query, Address upstream) {
    UdpPort outlet =
        context
            .loop()
            .bindUdp(
                new Address(upstream.isLoopback() ? Address.LOOPBACK : Address.ANY, 0), Set.of());
    forwarded.add(outlet);
    Scheduler.Alarm timeout =
        context
            .scheduler()
            .after(UPSTREAM_PATIENCE, () -> finish(outlet, asker, codec.failure(question)));
    outlet.listen(
        (route, answer) -> {
          if (route.remote().equals(upstream)
              && answer.length > 2
              && Arrays.equals(answer, 0, 2, query, 0, 2)) {
            timeout.cancel();
            finish(outlet, asker, answer);
          }
        });
    outlet.accept(new Route(outlet.address(), upstream), query);
  }

  private void finish(UdpPort outlet, Route asker, byte[] answer) {
    if (forwarded.remove(outlet)) {
      outlet.close();
      port.accept(asker, answer);
    }
  }
}
