package dsotool.cli.serve;

import dsotool.cli.admin.AdminListener;
import dsotool.cli.io.CommandFailure;
import dsotool.emulator.Server;
import dsotool.emulator.ServerSettings;
import dsotool.net.Network;
import dsotool.net.real.RealNetwork;
import java.io.IOException;
import java.util.Optional;
import org.slf4j.LoggerFactory;

/** A server on real sockets, which {@code admin} can reach. */
public final class RunningServer implements AutoCloseable {
  private final Network network = new RealNetwork();
  private final Server server;
  private final AdminListener admin;

  public RunningServer(ServerSettings settings) throws IOException {
    Server started = null;
    try {
      started = Server.start(network, settings);
      server = started;
      admin = new AdminListener(network, server, settings.data());
    } catch (IOException | RuntimeException e) {
      Optional.ofNullable(started).ifPresent(Server::close);
      network.close();
      throw e;
    }
  }

  Server server() {
    return server;
  }

  /** Saves and says goodbye. It fails if anything was lost. */
  public void stop() {
    // Not a constant: the log must not start before --verbose has been read.
    LoggerFactory.getLogger(RunningServer.class)
        .info("Saving, and saying goodbye to the clients...");
    admin.close();
    if (!server.stop()) {
      throw CommandFailure.failed(
          "the last saves could not be written to "
              + server.storeFile()
              + ". The ones before them are whole.");
    }
    Optional<String> loss = server.captureLoss();
    if (loss.isPresent()) {
      throw CommandFailure.failed(loss.get());
    }
  }

  @Override
  public void close() {
    try (network;
        server) {
      admin.close();
    }
  }
}
