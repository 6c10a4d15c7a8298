package dsotool.protocol.pc.message;

import dsotool.protocol.Side;
import dsotool.protocol.pc.build.ClientBuild;

/** Both directions of one build. */
public record Codecs(MessageCodec fromClient, MessageCodec fromServer) {
  public static Codecs of(ClientBuild build) {
    return new Codecs(new MessageCodec(build, Side.CLIENT), new MessageCodec(build, Side.SERVER));
  }

  public ClientBuild build() {
    return fromServer.build();
  }
}
