package dsotool.captures.convert;

import dsotool.captures.CaptureException;
import dsotool.captures.Payload;
import dsotool.captures.Protocol;
import dsotool.protocol.Address;
import dsotool.protocol.Side;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Wraps one connection's payloads in IPv4, and in UDP or TCP. */
final class PacketMaker {
  private static final Pattern CLIENT = Pattern.compile("([\\d.]+):(\\d{1,5})(?:>([\\d.]+))?");
  private static final Pattern SERVER = Pattern.compile("([\\d.]+):\\d+/sock.*");

  /** 198.18.0.0/15 is set aside for tests. */
  private static final int MADE_UP_SERVER = 0xC6120001;

  private static final int MADE_UP_CLIENTS = 0xC6130001;
  private static final int FIRST_FREE_PORT = 49_152;
  private static final int FREE_PORTS = 16_384;
  private static final int IP_BYTES = 20;
  private static final int MAX_UDP_DATA = 65_507;
  private static final int MAX_SEGMENT = 32_768;
  private static final int TCP = 6;
  private static final int UDP = 17;
  private static final int SYN = 0x02;
  private static final int ACK = 0x10;
  private static final int PUSH = 0x08;

  private final Address client;
  private final Address server;
  private int clientSequence;
  private int serverSequence;
  private boolean open;

  /** Takes what addresses the connection's name holds. {@code serial} keeps made-up ones apart. */
  PacketMaker(Payload first, int serial) {
    Matcher named = CLIENT.matcher(first.connection());
    Matcher dialled = SERVER.matcher(first.connection());
    OptionalInt clientIp = named.matches() ? Address.parseIp(named.group(1)) : OptionalInt.empty();
    client =
        clientIp.isPresent()
            ? new Address(clientIp.getAsInt(), Integer.parseInt(named.group(2)))
            : new Address(
                MADE_UP_CLIENTS + serial / FREE_PORTS, FIRST_FREE_PORT + serial % FREE_PORTS);
    String host = named.matches() ? named.group(3) : dialled.matches() ? dialled.group(1) : null;
    int fallback = client.isLoopback() ? Address.LOOPBACK : MADE_UP_SERVER;
    server =
        new Address(
            host == null ? fallback : Address.parseIp(host).orElse(fallback), first.serverPort());
  }

  List<byte[]> packetsOf(Payload payload) {
    byte[] data = payload.bytes().toByteArray();
    if (payload.protocol() == Protocol.UDP) {
      return List.of(datagram(payload.from(), data));
    }
    List<byte[]> packets = new ArrayList<>();
    if (!open) {
      // The handshake is how a reader tells the server from the client.
      open = true;
      packets.add(segment(Side.CLIENT, SYN, new byte[0]));
      packets.add(segment(Side.SERVER, SYN | ACK, new byte[0]));
    }
    if (data.length == 0) {
      // An empty payload stands for bytes that were never captured.
      advance(payload.from(), 1);
    }
    for (int at = 0; at < data.length; at += MAX_SEGMENT) {
      packets.add(
          segment(
              payload.from(),
              PUSH | ACK,
              Arrays.copyOfRange(data, at, Math.min(data.length, at + MAX_SEGMENT))));
    }
    return packets;
  }

  private byte[] datagram(Side from, byte[] data) {
    if (data.length > MAX_UDP_DATA) {
      throw new CaptureException(
          "a UDP payload of "
              + data.length
              + " bytes fits no packet. Convert to JSON Lines instead.");
    }
    // IPv4 lets UDP go without a checksum.
    byte[] bytes = new byte[IP_BYTES + 8 + data.length];
    headed(bytes, from, UDP).putShort((short) (8 + data.length)).putShort((short) 0).put(data);
    return bytes;
  }

  private byte[] segment(Side from, int flags, byte[] data) {
    int length = 20 + data.length;
    byte[] bytes = new byte[IP_BYTES + length];
    ByteBuffer packet =
        headed(bytes, from, TCP)
            .putInt(from == Side.CLIENT ? clientSequence : serverSequence)
            .putInt(from == Side.CLIENT ? serverSequence : clientSequence)
            .putShort((short) (0x5000 | flags))
            .putShort((short) 0xFFFF)
            .putInt(0)
            .put(data);
    advance(from, (flags & SYN) != 0 ? 1 : data.length);
    // The sum also covers the two addresses, the protocol and the length.
    packet.putShort(IP_BYTES + 16, checksum(packet, 12, bytes.length, TCP + length));
    return bytes;
  }

  private void advance(Side from, int bytes) {
    if (from == Side.CLIENT) {
      clientSequence += bytes;
    } else {
      serverSequence += bytes;
    }
  }

  /** Fills a packet in up to the end of the two ports. */
  private ByteBuffer headed(byte[] bytes, Side from, int protocol) {
    Address source = from == Side.CLIENT ? client : server;
    Address target = from == Side.CLIENT ? server : client;
    ByteBuffer packet =
        ByteBuffer.wrap(bytes)
            .putInt(0x45000000 | bytes.length)
            .putInt(0x4000)
            .putInt(64 << 24 | protocol << 16)
            .putInt(source.ip())
            .putInt(target.ip());
    return packet
        .putShort(10, checksum(packet, 0, IP_BYTES, 0))
        .putShort((short) source.port())
        .putShort((short) target.port());
  }

  private static short checksum(ByteBuffer packet, int start, int end, long initial) {
    long sum = initial;
    for (int at = start; at < end; at++) {
      sum += (packet.get(at) & 0xFFL) << (at % 2 == 0 ? 8 : 0);
    }
    while (sum > 0xFFFF) {
      sum = (sum & 0xFFFF) + (sum >>> 16);
    }
    return (short) ~sum;
  }
}
