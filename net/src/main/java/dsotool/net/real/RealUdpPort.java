package dsotool.net.real;

import dsotool.net.Hosts;
import dsotool.net.PortException;
import dsotool.net.UdpPort;
import dsotool.protocol.Address;
import dsotool.protocol.DatagramSink;
import dsotool.protocol.Route;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.WriteBufferWaterMark;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.DatagramPacket;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A UDP port on Netty. A socket bound to every address lets the system choose where a reply comes
 * from, and a client drops one from an address that it did not dial. So such a port also has a
 * socket for each address that it must answer from.
 */
@SuppressWarnings("FutureReturnValueIgnored") // UDP promises nothing, so there is nothing to await.
final class RealUdpPort implements UdpPort {
  private static final Logger LOG = LoggerFactory.getLogger(RealUdpPort.class);

  /** Asked of the system, which may grant less. */
  private static final int RECEIVE_BUFFER_BYTES = 4 << 20;

  private static final WriteBufferWaterMark UNSENT_BYTES =
      new WriteBufferWaterMark(1 << 19, 1 << 20);

  /** Stock RakNet handles what has come every 10 ms. */
  private static final long GATHERING_NANOS = Duration.ofMillis(3).toNanos();

  private final RealLoop loop;
  private final Map<Address, DatagramChannel> sockets = new HashMap<>();
  private final Address address;
  private DatagramSink receiver = (route, payload) -> {};

  RealUdpPort(RealLoop loop, Address local, Set<Integer> replyFrom) {
    this.loop = loop;
    address = open(local, /* shared= */ false);
    if (local.ip() == Address.ANY && !replyFrom.isEmpty()) {
      // The unshared socket proved the port free; a shared one would not have noticed a rival.
      close();
      open(address, /* shared= */ true);
      Stream.concat(Hosts.own().stream(), replyFrom.stream()).distinct().forEach(this::openAlias);
    }
  }

  @Override
  public Address address() {
    return address;
  }

  @Override
  public void listen(DatagramSink newReceiver) {
    receiver = newReceiver;
  }

  @Override
  public void accept(Route route, byte[] payload) {
    DatagramChannel socket = sockets.getOrDefault(route.local(), sockets.get(address));
    if (socket == null) {
      return;
    }
    if (!socket.isWritable()) {
      socket.flush();
    }
    // A socket that is still full drops the datagram, as any link may.
    if (socket.isWritable()) {
      ByteBuf content = socket.alloc().ioBuffer(payload.length).writeBytes(payload);
      socket.write(
          new DatagramPacket(content, Hosts.toSocket(route.remote())), socket.voidPromise());
      loop.flushLater(socket);
    }
  }

  @Override
  public void close() {
    sockets.values().forEach(socket -> socket.flush().close());
    sockets.clear();
  }

  private void openAlias(int ip) {
    Address alias = new Address(ip, address.port());
    try {
      open(alias, /* shared= */ true);
    } catch (PortException e) {
      // Behind a NAT the advertised address is not ours, and the NAT rewrites the reply.
      LOG.debug("no socket of its own for {}: {}", alias, e.getMessage());
    }
  }

  /** On the loop's own thread Netty registers and binds at once. */
  private Address open(Address local, boolean shared) {
    DatagramChannel socket = Transport.newDatagramChannel();
    socket
        .config()
        .setReuseAddress(shared)
        .setReceiveBufferSize(RECEIVE_BUFFER_BYTES)
        .setWriteBufferWaterMark(UNSENT_BYTES);
    loop.eventLoop().register(socket).syncUninterruptibly();
    ChannelFuture binding = socket.bind(Hosts.toSocket(local)).awaitUninterruptibly();
    if (!binding.isSuccess()) {
      socket.close();
      throw PortException.of(binding.cause());
    }
    Address bound = new Address(local.ip(), socket.localAddress().getPort());
    socket.pipeline().addLast(new Reader(bound));
    sockets.put(bound, socket);
    return bound;
  }

  private final class Reader extends SimpleChannelInboundHandler<DatagramPacket> {
    private final Address local;
    private long lastTurn;

    Reader(Address local) {
      this.local = local;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, DatagramPacket packet) {
      Route route = new Route(local, Hosts.fromSocket(packet.sender()));
      byte[] payload = ByteBufUtil.getBytes(packet.content());
      loop.input(() -> receiver.accept(route, payload));
    }

    @Override
    public void channelReadComplete(ChannelHandlerContext context) {
      loop.settle();
      long now = loop.scheduler().now();
      // While datagrams come thick, waking for each costs more than handling it. So they gather.
      if (now - lastTurn < 2 * GATHERING_NANOS && context.channel().config().isAutoRead()) {
        context.channel().config().setAutoRead(false);
        loop.eventLoop()
            .schedule(
                () -> context.channel().config().setAutoRead(true),
                GATHERING_NANOS,
                TimeUnit.NANOSECONDS);
      }
      lastTurn = now;
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
      // An unreachable peer, as a rule; its connection's timeout deals with it.
      LOG.debug("UDP {}: {}", local, cause.toString());
    }
  }
}
