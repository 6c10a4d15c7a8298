package dsotool.bot.replay.ps2;

import dsotool.bot.replay.role.LiveConnection;
import dsotool.net.TcpConnection;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Side;
import dsotool.protocol.wire.Bits;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** A lobby connection whose every byte is shown to a tap. */
final class TappedLobbyConnection implements LiveConnection, TcpReceiver {
  private final BiConsumer<Side, byte[]> tap;
  private @Nullable TcpConnection connection;
  private volatile State state = State.DIALLING;

  TappedLobbyConnection(BiConsumer<Side, byte[]> tap) {
    this.tap = tap;
  }

  TcpReceiver connected(TcpConnection opened) {
    connection = opened;
    state = State.OPEN;
    return this;
  }

  @Override
  public State state() {
    return state;
  }

  @Override
  public void send(Bits message) {
    if (connection != null && state == State.OPEN) {
      tap.accept(Side.CLIENT, message.toByteArray());
      connection.send(message.toByteArray());
    }
  }

  @Override
  public void close() {
    if (connection != null) {
      connection.close();
    } else {
      closed();
    }
  }

  @Override
  public void received(byte[] bytes) {
    tap.accept(Side.SERVER, bytes);
  }

  @Override
  public void closed() {
    state = State.OVER;
  }
}
