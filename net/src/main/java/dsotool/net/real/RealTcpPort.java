package dsotool.net.real;

import dsotool.net.Hosts;
import dsotool.net.PortException;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.ServerSocketChannel;
import io.netty.channel.socket.SocketChannel;
import java.time.Duration;
import java.util.function.Function;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** A listening socket on Netty. Its connections stay on its loop. */
@SuppressWarnings("FutureReturnValueIgnored") // Closing cannot fail in a way that we could mend.
final class RealTcpPort extends ChannelInboundHandlerAdapter implements TcpPort {
  private static final Logger LOG = LoggerFactory.getLogger(RealTcpPort.class);
  private static final int BACKLOG = 1024;
  private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);

  private final ServerSocketChannel socket = Transport.newServerChannel();
  private final RealLoop loop;
  private final Function<TcpConnection, TcpReceiver> accepted;
  private final Address address;

  RealTcpPort(RealLoop loop, Address local, Function<TcpConnection, TcpReceiver> accepted) {
    this.loop = loop;
    this.accepted = accepted;
    socket.config().setBacklog(BACKLOG);
    // On the loop's own thread Netty registers and binds at once.
    loop.eventLoop().register(socket).syncUninterruptibly();
    ChannelFuture binding = socket.bind(Hosts.toSocket(local)).awaitUninterruptibly();
    if (!binding.isSuccess()) {
      socket.close();
      throw PortException.of(binding.cause());
    }
    address = new Address(local.ip(), socket.localAddress().getPort());
    socket.pipeline().addLast(this);
  }

  @Override
  public Address address() {
    return address;
  }

  @Override
  public void close() {
    socket.close();
  }

  @Override
  public void channelRead(ChannelHandlerContext context, Object connection) {
    RealTcpConnection.adopt(loop, (SocketChannel) connection, accepted);
  }

  /** Out of file handles, as a rule. Trying again at once would only spin. */
  @Override
  public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
    LOG.warn("TCP port {} cannot take a connection: {}", address.port(), cause.getMessage());
    socket.config().setAutoRead(false);
    loop.execute(
        () -> loop.scheduler().after(PAUSE_AFTER_FAILURE, () -> socket.config().setAutoRead(true)));
  }
}
