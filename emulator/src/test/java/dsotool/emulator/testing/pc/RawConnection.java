package dsotool.emulator.testing.pc;

import dsotool.emulator.host.Tier;
import dsotool.net.Dialler;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.command.Addressed;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.Connection;
import dsotool.protocol.raknet.Ending;
import dsotool.protocol.raknet.Peer;
import dsotool.protocol.raknet.RakClient;
import dsotool.protocol.raknet.RakSettings;
import dsotool.protocol.wire.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A bare connection to one tier, for bytes that no bot would send. */
public final class RawConnection implements RakClient.Listener, Peer {
  public static final MessageCodec FROM_CLIENT = new MessageCodec(ClientBuild.REL261, Side.CLIENT);
  public static final MessageCodec FROM_SERVER = new MessageCodec(ClientBuild.REL261, Side.SERVER);

  public final List<Bits> received = new ArrayList<>();
  public Ending ending;
  private final PcTestServer pc;
  private Connection connection;

  public RawConnection(PcTestServer pc, Tier tier) {
    this(pc, pc.server.address(tier));
  }

  public RawConnection(PcTestServer pc, Address address) {
    this.pc = pc;
    new Dialler(pc.network, RakSettings.paced(0), 3).dial(address, this);
    pc.pass(0.1);
  }

  public static Hello hello(int accountId, SessionId session, int characterId) {
    return Hello.of(accountId, session, characterId, false, "release261_12");
  }

  /** Sends, and returns what came back within a moment. */
  public List<Message> exchange(Bits... messages) {
    int before = received.size();
    Arrays.stream(messages).forEach(connection::send);
    pc.pass(0.3);
    return received.subList(before, received.size()).stream().map(FROM_SERVER::decode).toList();
  }

  public List<Message> exchange(Message... messages) {
    return exchange(Arrays.stream(messages).map(FROM_CLIENT::encode).toArray(Bits[]::new));
  }

  public void send(Bits message) {
    connection.send(message);
  }

  public List<Command> ask(Command command) {
    return commands(exchange(new Message.Request(command)));
  }

  public static List<Command> commands(List<Message> messages) {
    return messages.stream()
        .flatMap(
            message ->
                message instanceof Message.Batch batch
                    ? batch.commands().stream()
                    : message instanceof Message.Single single
                        ? Stream.of(single.command())
                        : Stream.<Addressed>empty())
        .map(Addressed::command)
        .toList();
  }

  @Override
  public Peer connected(Connection opened) {
    connection = opened;
    return this;
  }

  @Override
  public void receive(Bits message) {
    received.add(message);
  }

  @Override
  public void closed(Ending how) {
    ending = how;
  }

  @Override
  public void finished(Ending how) {
    ending = ending != null ? ending : how;
  }
}
