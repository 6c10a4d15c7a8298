package dsotool.net;

/** Gets what arrives on a connection. */
public interface TcpReceiver {
  /** For a connection that is turned away. */
  TcpReceiver DEAF =
      new TcpReceiver() {
        @Override
        public void received(byte[] bytes) {}

        @Override
        public void closed() {}
      };

  /** The next bytes of the stream, handed over for good. */
  void received(byte[] bytes);

  /** Comes once, whichever end closed, and never from inside a call to the connection. */
  void closed();
}
