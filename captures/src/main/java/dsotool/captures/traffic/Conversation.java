package dsotool.captures.traffic;

import dsotool.captures.Payload;
import dsotool.protocol.Side;

/** One connection, and what has been learnt about it so far. */
public final class Conversation {
  private final int number;
  private final Game game;
  private final String name;
  private final int serverPort;
  private final long firstFrame;
  private final long firstMicros;
  private final Flow fromClient = new Flow();
  private final Flow fromServer = new Flow();
  private Grammar grammar;
  private String tier = "";
  private long lastMicros;

  /** {@code number} counts from 1, in the order in which connections appear. */
  public Conversation(int number, Game game, Numbered opening, Grammar grammar) {
    this.number = number;
    this.game = game;
    this.grammar = grammar;
    name = opening.payload().connection();
    serverPort = opening.payload().serverPort();
    firstFrame = opening.frame();
    firstMicros = opening.payload().timeMicros();
    lastMicros = firstMicros;
  }

  public int number() {
    return number;
  }

  public Game game() {
    return game;
  }

  /** What the capture calls it: usually the client's address. */
  public String name() {
    return name;
  }

  public int serverPort() {
    return serverPort;
  }

  public long firstFrame() {
    return firstFrame;
  }

  public long firstMicros() {
    return firstMicros;
  }

  public long lastMicros() {
    return lastMicros;
  }

  /** Such as {@code login}; the game's id for as long as the traffic has not told. */
  public String tier() {
    return knowsTier() ? tier : game.id();
  }

  public boolean knowsTier() {
    return !tier.isEmpty();
  }

  public void setTier(String tier) {
    this.tier = tier;
  }

  public Grammar grammar() {
    return grammar;
  }

  public void setGrammar(Grammar grammar) {
    this.grammar = grammar;
  }

  public Flow flow(Side from) {
    return from == Side.CLIENT ? fromClient : fromServer;
  }

  public void count(Payload payload) {
    flow(payload.from()).countPayload(payload.bytes().byteCount());
    lastMicros = Math.max(lastMicros, payload.timeMicros());
  }

  @Override
  public String toString() {
    return "#" + number + " " + tier();
  }
}
