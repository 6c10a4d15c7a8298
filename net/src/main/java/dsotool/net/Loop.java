package dsotool.net;

import dsotool.protocol.Address;
import dsotool.protocol.time.Scheduler;
import java.util.Set;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * One thread with its scheduler and its sockets. After each task or batch of input it runs what the
 * scheduler has due. Only {@link #execute} and {@link #call} may be used from other threads.
 */
public interface Loop extends Executor {
  Scheduler scheduler();

  /** Runs a task on this loop and waits for its result. */
  <T> T call(Supplier<T> task);

  /**
   * Opens a UDP port; port 0 picks a free one.
   *
   * @param replyFrom when listening on every address, those that replies must be able to come from
   *     besides each interface's own
   * @throws PortException if the address cannot be had
   */
  UdpPort bindUdp(Address local, Set<Integer> replyFrom);

  /**
   * Opens a TCP port; port 0 picks a free one.
   *
   * @param accepted is given each new connection, and names who gets what arrives on it
   * @throws PortException if the address cannot be had
   */
  TcpPort listenTcp(Address local, Function<TcpConnection, TcpReceiver> accepted);

  /**
   * Dials a TCP port. One of the two callbacks follows, never before this returns.
   *
   * @param localIp the address to dial from, or {@link Address#ANY}
   * @param failed is told why
   */
  void connectTcp(
      int localIp,
      Address remote,
      Function<TcpConnection, TcpReceiver> connected,
      Consumer<String> failed);
}
