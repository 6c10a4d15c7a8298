package dsotool.net.real;

import dsotool.net.Hosts;
import dsotool.net.TcpConnection;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import dsotool.protocol.Route;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelException;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelOutboundBuffer;
import io.netty.channel.SimpleChannelInboundHandler;
import io.netty.channel.socket.SocketChannel;
import java.util.function.Consumer;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A TCP connection on Netty. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure closes the socket, which is reported.
final class RealTcpConnection extends SimpleChannelInboundHandler<ByteBuf>
    implements TcpConnection {
  private static final Logger LOG = LoggerFactory.getLogger(RealTcpConnection.class);
  private static final int CONNECT_PATIENCE_MILLIS = 10_000;

  /** Left alone, the system would hold megabytes for each peer that has stopped reading. */
  private static final int SEND_BUFFER_BYTES = 32 << 10;

  private final RealLoop loop;
  private final SocketChannel socket;
  private final Function<TcpConnection, TcpReceiver> opened;
  private Route route = new Route(Address.NONE, Address.NONE);
  private TcpReceiver receiver = TcpReceiver.DEAF;

  private RealTcpConnection(
      RealLoop loop, SocketChannel socket, Function<TcpConnection, TcpReceiver> opened) {
    this.loop = loop;
    this.socket = socket;
    this.opened = opened;
  }

  static void adopt(
      RealLoop loop, SocketChannel socket, Function<TcpConnection, TcpReceiver> opened) {
    socket.pipeline().addLast(new RealTcpConnection(loop, socket, opened));
    loop.eventLoop().register(socket);
  }

  static void dial(
      RealLoop loop,
      int localIp,
      Address remote,
      Function<TcpConnection, TcpReceiver> connected,
      Consumer<String> failed) {
    SocketChannel socket;
    try {
      socket = Transport.newSocketChannel();
    } catch (ChannelException outOfHandles) {
      failed.accept(reason(outOfHandles));
      return;
    }
    socket.config().setConnectTimeoutMillis(CONNECT_PATIENCE_MILLIS);
    adopt(loop, socket, connected);
    socket
        .connect(Hosts.toSocket(remote), Hosts.toSocket(new Address(localIp, 0)))
        .addListener(
            attempt -> {
              if (!attempt.isSuccess()) {
                socket.close();
                loop.execute(() -> failed.accept(reason(attempt.cause())));
              }
            });
  }

  /** The system's own words, without Netty's name for the call that failed. */
  private static String reason(Throwable failure) {
    return failure.getCause() != null
        ? reason(failure.getCause())
        : String.valueOf(failure.getMessage()).replaceFirst("^\\w+\\(\\.\\.\\) failed[^:]*: ", "");
  }

  @Override
  public Route route() {
    return route;
  }

  @Override
  public void send(byte[] bytes) {
    if (socket.isActive()) {
      socket.write(socket.alloc().ioBuffer(bytes.length).writeBytes(bytes), socket.voidPromise());
      loop.flushLater(socket);
    }
  }

  @Override
  public long unsentBytes() {
    ChannelOutboundBuffer queue = socket.unsafe().outboundBuffer();
    return queue == null ? 0 : queue.totalPendingWriteBytes();
  }

  @Override
  public void close() {
    socket.flush().close();
  }

  @Override
  public void channelActive(ChannelHandlerContext context) {
    socket.config().setTcpNoDelay(true).setSendBufferSize(SEND_BUFFER_BYTES);
    route =
        new Route(
            Hosts.fromSocket(socket.localAddress()), Hosts.fromSocket(socket.remoteAddress()));
    loop.input(() -> receiver = opened.apply(this));
    loop.settle();
  }

  @Override
  protected void channelRead0(ChannelHandlerContext context, ByteBuf content) {
    byte[] bytes = ByteBufUtil.getBytes(content);
    loop.input(() -> receiver.received(bytes));
  }

  @Override
  public void channelReadComplete(ChannelHandlerContext context) {
    loop.settle();
  }

  @Override
  public void channelInactive(ChannelHandlerContext context) {
    loop.input(receiver::closed);
    loop.settle();
  }

  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    // A reset, as a rule, which any peer can cause at will.
    LOG.trace("TCP {}: {}", route.remote(), cause.toString());
    socket.close();
  }
}
