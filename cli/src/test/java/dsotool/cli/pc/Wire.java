package dsotool.cli.pc;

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
final class Wire implements RakClient.Listener, Peer {
  static final MessageCodec FROM_CLIENT = new MessageCodec(ClientBuild.REL261, Side.CLIENT);
  static final MessageCodec FROM_SERVER = new MessageCodec(ClientBuild.REL261, Side.SERVER);

  final List<Bits> received = new ArrayList<>();
  Ending ending;
  private final Table table;
  private Connection connection;

  Wire(Table table, Tier tier) {
    this(table, table.server.address(tier));
  }

  Wire(Table table, Address address) {
    this.table = table;
    new Dialler(table.network, RakSettings.paced(0), 3).dial(address, this);
    table.pass(0.1);
  }

  static Hello hello(int accountId, SessionId session, int characterId) {
    return Hello.of(accountId, session, characterId, false, "release261_12");
  }

  /** Sends, and returns what came back within a moment. */
  List<Message> exchange(Bits... messages) {
    int before = received.size();
    Arrays.stream(messages).forEach(connection::send);
    table.pass(0.3);
    return received.subList(before, received.size()).stream().map(FROM_SERVER::decode).toList();
  }

  List<Message> exchange(Message... messages) {
    return exchange(Arrays.stream(messages).map(FROM_CLIENT::encode).toArray(Bits[]::new));
  }

  void send(Message message) {
    connection.send(FROM_CLIENT.encode(message));
  }

  List<Command> ask(Command command) {
    return commands(exchange(new Message.Request(command)));
  }

  static List<Command> commands(List<Message> messages) {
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
