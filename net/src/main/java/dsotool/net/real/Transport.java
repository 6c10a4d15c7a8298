package dsotool.net.real;

import io.netty.channel.FixedRecvByteBufAllocator;
import io.netty.channel.IoHandlerFactory;
import io.netty.channel.epoll.Epoll;
import io.netty.channel.epoll.EpollChannelOption;
import io.netty.channel.epoll.EpollDatagramChannel;
import io.netty.channel.epoll.EpollIoHandler;
import io.netty.channel.epoll.EpollServerSocketChannel;
import io.netty.channel.epoll.EpollSocketChannel;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.DatagramChannel;
import io.netty.channel.socket.ServerSocketChannel;
import io.netty.channel.socket.SocketChannel;
import io.netty.channel.socket.SocketProtocolFamily;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.channel.socket.nio.NioServerSocketChannel;
import io.netty.channel.socket.nio.NioSocketChannel;
import io.netty.util.ResourceLeakDetector;
import java.nio.channels.spi.SelectorProvider;

/** Netty's epoll transport where there is one, for its batched system calls; NIO elsewhere. */
final class Transport {
  /** Above any MTU that RakNet agrees to; a longer datagram is cut here. */
  private static final int MAX_PAYLOAD_BYTES = 2048;

  private static final int DATAGRAMS_PER_READ = 16;

  /**
   * A busy loop reads this many before it turns to its timers: about all that a socket holds. With
   * ACKs left unread it would resend, and so make itself busier still.
   */
  private static final int DATAGRAMS_PER_TURN = 4096;

  private static final boolean EPOLL = Epoll.isAvailable();

  static {
    // It takes a stack trace for one buffer in 128, and the tests turn it on for themselves.
    if (System.getProperty("io.netty.leakDetection.level") == null) {
      ResourceLeakDetector.setLevel(ResourceLeakDetector.Level.DISABLED);
    }
  }

  private Transport() {}

  static IoHandlerFactory ioHandlers() {
    return EPOLL ? EpollIoHandler.newFactory() : NioIoHandler.newFactory();
  }

  static ServerSocketChannel newServerChannel() {
    return EPOLL
        ? new EpollServerSocketChannel(SocketProtocolFamily.INET)
        : new NioServerSocketChannel(SelectorProvider.provider(), SocketProtocolFamily.INET);
  }

  static SocketChannel newSocketChannel() {
    return EPOLL
        ? new EpollSocketChannel(SocketProtocolFamily.INET)
        : new NioSocketChannel(SelectorProvider.provider(), SocketProtocolFamily.INET);
  }

  static DatagramChannel newDatagramChannel() {
    if (!EPOLL) {
      DatagramChannel channel = new NioDatagramChannel(SocketProtocolFamily.INET);
      channel
          .config()
          .setRecvByteBufAllocator(
              new FixedRecvByteBufAllocator(MAX_PAYLOAD_BYTES)
                  .maxMessagesPerRead(DATAGRAMS_PER_TURN));
      return channel;
    }
    DatagramChannel channel = new EpollDatagramChannel(SocketProtocolFamily.INET);
    channel.config().setOption(EpollChannelOption.MAX_DATAGRAM_PAYLOAD_SIZE, MAX_PAYLOAD_BYTES);
    channel
        .config()
        .setRecvByteBufAllocator(
            new FixedRecvByteBufAllocator(MAX_PAYLOAD_BYTES * DATAGRAMS_PER_READ)
                .maxMessagesPerRead(DATAGRAMS_PER_TURN));
    return channel;
  }
}
