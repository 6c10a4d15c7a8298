package dsotool.protocol.pc;

import dsotool.protocol.Address;
import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;
import dsotool.protocol.pc.build.CommandId;
import dsotool.protocol.pc.message.ChatHello;
import dsotool.protocol.pc.message.Hello;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.pc.message.MessageCodec;
import dsotool.protocol.pc.message.SessionId;
import dsotool.protocol.raknet.packet.Control;
import dsotool.protocol.raknet.packet.Offline;
import dsotool.protocol.raknet.packet.Packet;
import dsotool.protocol.wire.BitReader;
import dsotool.protocol.wire.Bits;
import dsotool.protocol.wire.Layout;
import dsotool.protocol.wire.MalformedException;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/**
 * Each field of a layout has a lambda, whose class is made when the field is first read. This
 * reaches most of them by reading noise, so that a class archive can be made without a sample of
 * each message.
 */
public final class LayoutRehearsal {
  private static final int TRIES = 100;
  private static final int NOISE_BYTES = 512;
  private static final int BATCH = 0x85;
  private static final int REQUEST = 0x8B;

  private final MessageCodec client = new MessageCodec(ClientBuild.REL261, Side.CLIENT);
  private final MessageCodec server = new MessageCodec(ClientBuild.REL261, Side.SERVER);
  private final Random random = new Random(0);

  public void run() {
    writeHandshake();
    for (int i = 0; i < TRIES; i++) {
      byte[] noise = noise(i);
      for (int id = 0; id <= 0xFF; id++) {
        for (Layout<?> layout : List.of(client, server, Control.LAYOUT, Packet.layoutFor(id))) {
          read(layout, id, noise);
        }
      }
      for (CommandId command : client.build().commands().entries()) {
        noise[1] = (byte) command.id();
        noise[2] = (byte) (command.id() >>> 8);
        read(client, REQUEST, noise);
        read(server, BATCH, noise);
      }
    }
  }

  /** Noise gets past no magic number. Writing reaches the same lambdas as reading. */
  private void writeHandshake() {
    Address address = Address.NONE;
    List<Address> slots = Control.addressSlots(address);
    Offline.toBytes(Offline.OpenRequest1.probing(NOISE_BYTES));
    Offline.toBytes(new Offline.OpenReply1(0, 0, 0));
    Offline.toBytes(new Offline.OpenRequest2(address, 0, 0));
    Offline.toBytes(new Offline.OpenReply2(0, address, 0, 0));
    Control.LAYOUT.encode(new Control.ConnectionAccepted(address, 0, slots, 0, 0));
    Control.LAYOUT.encode(new Control.NewIncomingConnection(address, slots, 0, 0));
    client.encode(Hello.of(0, new SessionId(new UUID(0, 0)), 0, false, ""));
    client.encode(new ChatHello(0, Bits.EMPTY));
    server.encode(new Message.Clock(0, 0, 0));
  }

  /** Zeros lead to the end of a layout, and a stray one leads into a list or an optional part. */
  private byte[] noise(int ones) {
    byte[] bytes = new byte[NOISE_BYTES];
    for (int i = 0; i < ones; i++) {
      bytes[random.nextInt(NOISE_BYTES)] |= (byte) (1 << random.nextInt(8));
    }
    return bytes;
  }

  private static void read(Layout<?> layout, int firstByte, byte[] noise) {
    noise[0] = (byte) firstByte;
    try {
      layout.read(new BitReader(noise));
    } catch (MalformedException expected) {
      // The fields before the fault have been reached.
    }
  }
}
