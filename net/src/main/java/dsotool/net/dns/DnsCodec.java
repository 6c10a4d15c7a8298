package dsotool.net.dns;

import dsotool.net.Hosts;
import dsotool.protocol.Address;
import io.netty.buffer.ByteBufUtil;
import io.netty.buffer.Unpooled;
import io.netty.channel.embedded.EmbeddedChannel;
import io.netty.channel.socket.DatagramPacket;
import io.netty.handler.codec.DecoderException;
import io.netty.handler.codec.dns.DatagramDnsQueryDecoder;
import io.netty.handler.codec.dns.DatagramDnsResponse;
import io.netty.handler.codec.dns.DatagramDnsResponseEncoder;
import io.netty.handler.codec.dns.DefaultDnsQuestion;
import io.netty.handler.codec.dns.DefaultDnsRawRecord;
import io.netty.handler.codec.dns.DnsOpCode;
import io.netty.handler.codec.dns.DnsQuery;
import io.netty.handler.codec.dns.DnsRecord;
import io.netty.handler.codec.dns.DnsRecordType;
import io.netty.handler.codec.dns.DnsResponse;
import io.netty.handler.codec.dns.DnsResponseCode;
import io.netty.handler.codec.dns.DnsSection;
import java.net.InetSocketAddress;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads queries and writes responses. Use it on one thread. */
public final class DnsCodec {
  /** Short, so that a corrected address soon takes hold. */
  private static final int TTL_SECONDS = 60;

  /** Labels that DNS can carry, so that the question can be written back. */
  private static final Pattern WRITABLE =
      Pattern.compile("\\.|(?=.{1,254}$)(?:[!-~&&[^.]]{1,63}\\.)+");

  /** Netty's codec wants its datagrams addressed; these go nowhere. */
  private static final InetSocketAddress NOWHERE = Hosts.toSocket(Address.NONE);

  private final EmbeddedChannel codec =
      new EmbeddedChannel(new DatagramDnsQueryDecoder(), new DatagramDnsResponseEncoder());

  /** Empty for anything but a well-formed standard query with one question. */
  public Optional<Question> read(byte[] payload) {
    try {
      codec.writeInbound(new DatagramPacket(Unpooled.wrappedBuffer(payload), NOWHERE, NOWHERE));
    } catch (DecoderException malformed) {
      return Optional.empty();
    }
    DnsQuery query = codec.readInbound();
    try {
      if (!query.opCode().equals(DnsOpCode.QUERY) || query.count(DnsSection.QUESTION) != 1) {
        return Optional.empty();
      }
      DnsRecord asked = query.recordAt(DnsSection.QUESTION);
      return Optional.of(
              new Question(
                  query.id(),
                  query.isRecursionDesired(),
                  asked.name(),
                  asked.type().intValue(),
                  asked.dnsClass()))
          .filter(question -> WRITABLE.matcher(question.name()).matches());
    } finally {
      query.release();
    }
  }

  /** Says that the name has this address, and no record of any other type. */
  public byte[] answer(Question question, int ip) {
    DnsResponse response =
        responseTo(question, DnsResponseCode.NOERROR).setAuthoritativeAnswer(true);
    if (question.wantsIpv4()) {
      response.addRecord(
          DnsSection.ANSWER,
          new DefaultDnsRawRecord(
              question.name(), DnsRecordType.A, TTL_SECONDS, Unpooled.copyInt(ip)));
    }
    return write(response);
  }

  /** Sends the asker on to its next server. */
  public byte[] refusal(Question question) {
    return write(responseTo(question, DnsResponseCode.REFUSED));
  }

  public byte[] failure(Question question) {
    return write(responseTo(question, DnsResponseCode.SERVFAIL));
  }

  private static DnsResponse responseTo(Question question, DnsResponseCode code) {
    return new DatagramDnsResponse(NOWHERE, NOWHERE, question.id(), DnsOpCode.QUERY, code)
        .setRecursionDesired(question.recursionDesired())
        // Stub resolvers pass over a server that does not claim this.
        .setRecursionAvailable(!code.equals(DnsResponseCode.REFUSED))
        .addRecord(
            DnsSection.QUESTION,
            new DefaultDnsQuestion(
                question.name(), DnsRecordType.valueOf(question.type()), question.dnsClass()));
  }

  private byte[] write(DnsResponse response) {
    codec.writeOutbound(response);
    DatagramPacket packet = codec.readOutbound();
    try {
      return ByteBufUtil.getBytes(packet.content());
    } finally {
      packet.release();
    }
  }
}
