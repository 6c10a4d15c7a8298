package dsotool.cli.admin;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.ObjectMapper;
import dsotool.cli.io.CommandFailure;
import dsotool.net.Hosts;
import dsotool.protocol.Address;
import java.io.IOException;
import java.net.ConnectException;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Calls the admin port of one running server. */
public final class AdminClient {
  private static final int PATIENCE_MILLIS = 20_000;
  private static final ObjectMapper JSON = new ObjectMapper();

  private final AdminKey key;

  private AdminClient(AdminKey key) {
    this.key = key;
  }

  /** The servers that run on a data folder. What a killed one has left is cleared away. */
  public static List<AdminClient> serversOn(Path data) throws IOException {
    Path folder = AdminKey.folderIn(data);
    List<AdminClient> servers = new ArrayList<>();
    if (Files.isDirectory(folder)) {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file :
            files.filter(each -> each.toString().endsWith(".json")).sorted().toList()) {
          find(file).ifPresent(servers::add);
        }
      }
    }
    return servers;
  }

  AdminReply ask(String line) {
    try (Socket socket = new Socket()) {
      greet(socket);
      socket.getOutputStream().write((line + "\n").getBytes(UTF_8));
      return JSON.readValue(socket.getInputStream(), AdminReply.class);
    } catch (IOException e) {
      throw silent();
    }
  }

  private static Optional<AdminClient> find(Path file) throws IOException {
    AdminClient server;
    try {
      server = new AdminClient(JSON.readValue(Files.readAllBytes(file), AdminKey.class));
    } catch (NoSuchFileException | JacksonException goneOrCutShort) {
      return Optional.empty();
    }
    try (Socket socket = new Socket()) {
      server.greet(socket);
      return Optional.of(server);
    } catch (SocketTimeoutException e) {
      throw server.silent();
    } catch (ConnectException dead) {
      Files.deleteIfExists(file);
      return Optional.empty();
    } catch (IOException anotherProgram) {
      return Optional.empty();
    }
  }

  private void greet(Socket socket) throws IOException {
    socket.setSoTimeout(PATIENCE_MILLIS);
    socket.connect(Hosts.toSocket(Address.loopback(key.port())), PATIENCE_MILLIS);
    socket.getOutputStream().write((key.key() + "\n").getBytes(UTF_8));
    byte[] proof = (key.proof() + "\n").getBytes(UTF_8);
    if (!MessageDigest.isEqual(proof, socket.getInputStream().readNBytes(proof.length))) {
      throw new IOException("another program has the port");
    }
  }

  private CommandFailure silent() {
    return CommandFailure.failed(
        "the server with the admin " + key + " does not answer. See its log.");
  }
}
