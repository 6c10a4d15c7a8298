package dsotool.cli.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.cli.io.Json;
import dsotool.emulator.Server;
import dsotool.emulator.ServerStatus;
import dsotool.emulator.console.Answer;
import dsotool.emulator.host.BlockingExecutor;
import dsotool.files.OutputFile;
import dsotool.net.Loop;
import dsotool.net.Network;
import dsotool.net.TcpConnection;
import dsotool.net.TcpPort;
import dsotool.net.TcpReceiver;
import dsotool.protocol.Address;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.UUID;

/**
 * A server's admin port, on loopback. A caller sends the key, gets the proof, sends one line for
 * the console, and gets the reply as a line of JSON.
 */
public final class AdminListener implements AutoCloseable {
  static final int MAX_LINE_BYTES = 256 << 10;
  private static final int MAX_STRANGERS = 16;

  private final Server server;
  private final String key = AdminKey.newSecret();
  private final String proof = AdminKey.newSecret();
  private final Loop loop;
  private final BlockingExecutor console;
  private final Set<Caller> strangers = new LinkedHashSet<>();
  private final TcpPort port;
  private final Path keyFile;

  public AdminListener(Network network, Server server, Path data) throws IOException {
    this.server = server;
    loop = network.newLoop("admin");
    console = new BlockingExecutor(network.newWorker("admin"), loop);
    port = loop.call(() -> loop.listenTcp(Address.loopback(0), Caller::new));
    keyFile = Files.createDirectories(AdminKey.folderIn(data)).resolve(UUID.randomUUID() + ".json");
    OutputFile.write(
        keyFile, Json.text(new AdminKey(port.address().port(), key, proof)).getBytes(UTF_8));
  }

  @Override
  public void close() {
    if (keyFile.toFile().delete()) {
      loop.execute(port::close);
    }
  }

  private AdminReply reply(String line) {
    if (line.strip().equalsIgnoreCase("status")) {
      ServerStatus status = server.status();
      return new AdminReply(new Answer(Answer.Outcome.DONE, status.lines()), status);
    }
    return new AdminReply(server.operate(line), null);
  }

  private final class Caller implements TcpReceiver {
    private final TcpConnection connection;
    private final ByteArrayOutputStream line = new ByteArrayOutputStream();
    private boolean proven;
    private boolean done;

    Caller(TcpConnection connection) {
      this.connection = connection;
      // Idle connections displace each other, and the owner still gets in.
      if (strangers.size() == MAX_STRANGERS) {
        strangers.iterator().next().turnAway();
      }
      strangers.add(this);
    }

    @Override
    public void received(byte[] bytes) {
      for (int i = 0; i < bytes.length && !done; i++) {
        if (bytes[i] == '\n') {
          take(line.toByteArray());
          line.reset();
        } else if (line.size() < (proven ? MAX_LINE_BYTES : AdminKey.SECRET_LENGTH)) {
          line.write(bytes[i]);
        } else {
          turnAway();
        }
      }
    }

    @Override
    public void closed() {
      strangers.remove(this);
    }

    private void take(byte[] text) {
      if (proven) {
        done = true;
        console.run(
            () -> reply(new String(text, UTF_8)),
            reply -> send(Json.text(reply)),
            fault ->
                send(Json.text(new AdminReply(Answer.failed("internal error: " + fault), null))));
      } else if (MessageDigest.isEqual(text, key.getBytes(UTF_8))) {
        proven = true;
        strangers.remove(this);
        send(proof);
      } else {
        turnAway();
      }
    }

    private void send(String text) {
      connection.send((text + "\n").getBytes(UTF_8));
    }

    private void turnAway() {
      done = true;
      strangers.remove(this);
      connection.close();
    }
  }
}
