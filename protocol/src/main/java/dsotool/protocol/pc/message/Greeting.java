package dsotool.protocol.pc.message;

import static dsotool.protocol.wire.Types.STR;

import dsotool.protocol.wire.Layout;

/** The client's first message. Its opening string tells the two forms apart. */
public sealed interface Greeting extends Message permits Hello, ChatHello {
  String client();

  static Layout<Greeting> layout() {
    return f -> {
      String client = f.field("client", STR, Greeting::client);
      return client.equals(ChatHello.CLIENT)
          ? f.variant(ChatHello.class, ChatHello.LAYOUT)
          : f.variant(Hello.class, Hello.layout(client));
    };
  }
}
