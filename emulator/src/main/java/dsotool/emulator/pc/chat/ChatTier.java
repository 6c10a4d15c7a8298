package dsotool.emulator.pc.chat;

import dsotool.emulator.host.ChatLog;
import dsotool.emulator.host.Game;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Identity;
import dsotool.emulator.pc.saved.PcAccountTable;
import dsotool.emulator.pc.session.Login;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.session.UdpService;
import dsotool.emulator.pc.social.Caller;
import dsotool.emulator.pc.social.Circle;
import dsotool.emulator.pc.social.Contacts;
import dsotool.emulator.pc.social.News;
import dsotool.emulator.pc.social.NewsReader;
import dsotool.emulator.store.Names;
import dsotool.emulator.store.Store;
import dsotool.protocol.pc.command.session.BuiltinChat;
import dsotool.protocol.pc.message.ChatLine;
import dsotool.protocol.pc.message.Message;
import dsotool.protocol.time.Rate;
import dsotool.protocol.time.Scheduler;
import java.time.InstantSource;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.UUID;
import java.util.function.Consumer;

/**
 * Carries lines between characters: to a map, a group, a guild, everyone (the region), or one by
 * name.
 */
public final class ChatTier implements UdpService {
  private static final int MAX_LINE_CHARACTERS = 1000;
  private static final int LINES_PER_SECOND = 4;
  private static final int LINE_BURST = 20;

  /** It starts with a space, so that not even an old character has this name. */
  private static final String OPERATOR = " Server";

  private record Member(
      Session session, Identity character, Rate rate, Map<Circle, Integer> rooms) {
    void hear(ChatLine line) {
      session.send(new BuiltinChat(line.toText()));
    }
  }

  private final Store store;
  private final int instanceId;
  private final NewsReader news;
  private final Characters characters;
  private final PcAccountTable accounts;
  private final InstantSource calendar;
  private final ChatLog log;
  private final Scheduler scheduler;
  private final List<ChatLine> joins;
  private final Map<Integer, Member> members = new LinkedHashMap<>();

  public ChatTier(TierContext context, int instanceId) {
    this.instanceId = instanceId;
    store = context.store();
    news = new NewsReader(context, () -> !members.isEmpty(), this::follow);
    characters = new Characters(store);
    accounts = new PcAccountTable(context.store());
    calendar = context.calendar();
    log = context.chatLog();
    scheduler = context.scheduler();
    UUID room = new UUID(context.random().nextLong(), context.random().nextLong());
    // The form of the region's room is a guess.
    joins =
        List.of(
            new ChatLine.Join("Map__" + instanceId + "_" + room),
            new ChatLine.Join("Region__" + instanceId + "_1"));
    context.console().addAnnouncer(text -> context.loop().execute(() -> announce(text)));
  }

  @Override
  public String name() {
    return Message.ServiceName.CHAT;
  }

  @Override
  public void welcome(Session session, Login login) {
    Identity character = login.character();
    if (character == null) {
      session.refuse("it names no character");
      return;
    }
    Member member =
        new Member(
            session,
            character,
            new Rate(LINES_PER_SECOND, LINE_BURST),
            new EnumMap<>(Circle.class));
    Member earlier = members.put(character.id(), member);
    if (earlier != null) {
      earlier.session.dismiss(character.name() + " has connected again");
    }
    session.onEnd(() -> members.remove(character.id(), member));
    session.send(new Message.HelloAccepted());
    joins.forEach(member::hear);
    news.wake();
    updateRooms(member);
    session.handleWith(
        message -> {
          if (message instanceof Message.Request request
              && request.command() instanceof BuiltinChat chat) {
            receive(member, chat.text());
          } else if (!(message instanceof Message.Clock)) {
            session.ignore(message);
          }
        });
  }

  private void follow(News item) {
    Member member = members.get(item.character());
    if (member != null && (item.kind() == News.Kind.GROUP || item.kind() == News.Kind.GUILD)) {
      updateRooms(member);
    }
  }

  private void updateRooms(Member member) {
    for (Circle circle : Circle.values()) {
      lookUp(
          member,
          caller -> circle.of(caller.sql(), caller.id()),
          id -> {
            int before = Objects.requireNonNullElse(member.rooms.put(circle, id), 0);
            if (id != before && before != 0) {
              member.hear(new ChatLine.Leave(circle == Circle.GROUP ? "group" : "guild"));
            }
            if (id != before && id != 0) {
              member.hear(
                  new ChatLine.Join(
                      (circle == Circle.GROUP ? "Group__" : "Guild__") + instanceId + "_" + id));
            }
          });
    }
  }

  private <T> void lookUp(Member member, Caller.Work<T> work, Consumer<T> then) {
    member.session.await(
        () ->
            store.read(sql -> work.run(new Caller(sql, member.character.id(), calendar.instant()))),
        then);
  }

  /** Says something to everyone, as an administrator. */
  private void announce(String text) {
    ChatLine line =
        new ChatLine.Said(
            "map",
            "en",
            OPERATOR,
            ChatLine.ADMINISTRATOR,
            text.substring(0, Math.min(text.length(), MAX_LINE_CHARACTERS)));
    members.values().forEach(member -> member.hear(line));
  }

  public static boolean looksLikeOperator(String name) {
    return Names.appearance(name).equals(Names.appearance(OPERATOR));
  }

  private void receive(Member sender, String text) {
    if (text.length() > MAX_LINE_CHARACTERS || !sender.rate.take(scheduler.now())) {
      return;
    }
    ChatLine line = ChatLine.parse(text).orElse(null);
    if (line instanceof ChatLine.Say say) {
      unlessMuted(sender, () -> say(sender, say));
    } else if (line instanceof ChatLine.Whisper whisper) {
      unlessMuted(sender, () -> whisper(sender, whisper));
    }
  }

  private void unlessMuted(Member sender, Runnable speak) {
    sender.session.await(
        () -> accounts.isMuted(sender.character.accountId(), calendar.instant()),
        muted -> {
          if (muted) {
            sender.hear(
                new ChatLine.Whispered(
                    OPERATOR, ChatLine.ADMINISTRATOR, "You are muted, so nobody heard that."));
          } else {
            speak.run();
          }
        });
  }

  private void say(Member sender, ChatLine.Say say) {
    log.add(Game.PC, say.channel(), sender.character.name(), say.text());
    // The type is ours to give, or anyone could speak as an administrator.
    ChatLine said =
        new ChatLine.Said(
            say.channel(), say.language(), sender.character.name(), ChatLine.PLAYER, say.text());
    List<Integer> everyone =
        members.values().stream()
            .filter(member -> member.character.realm().equals(sender.character.realm()))
            .map(member -> member.character.id())
            .toList();
    switch (say.channel()) {
      case "map" ->
          sender.session.await(
              () -> characters.sharingMapWith(sender.character.id(), everyone),
              near -> tell(sender, near, said));
      case "region" -> tell(sender, everyone, said);
      case "group" -> tell(sender, Circle.GROUP, said);
      case "guild" -> tell(sender, Circle.GUILD, said);
      default -> sender.hear(said);
    }
  }

  /** One who has no such company hears only itself. */
  private void tell(Member sender, Circle circle, ChatLine line) {
    lookUp(
        sender,
        caller -> circle.members(caller.sql(), circle.of(caller.sql(), caller.id())),
        ids -> tell(sender, ids.isEmpty() ? List.of(sender.character.id()) : ids, line));
  }

  /** The sender is not told who ignores it. */
  private void tell(Member sender, List<Integer> characterIds, ChatLine line) {
    lookUp(
        sender,
        caller -> new Contacts(caller).ignoredBy(),
        deaf ->
            characterIds.stream()
                .filter(id -> !deaf.contains(id))
                .map(members::get)
                .filter(Objects::nonNull)
                .forEach(member -> member.hear(line)));
  }

  private void whisper(Member sender, ChatLine.Whisper whisper) {
    log.add(Game.PC, "to " + whisper.target(), sender.character.name(), whisper.text());
    String wanted = Names.key(whisper.target());
    members.values().stream()
        .filter(
            member ->
                member.character.realm().equals(sender.character.realm())
                    && Names.key(member.character.name()).equals(wanted)
                    && !wanted.equals(Names.key(OPERATOR)))
        .findFirst()
        .ifPresentOrElse(
            target ->
                tell(
                    sender,
                    List.of(target.character.id()),
                    new ChatLine.Whispered(
                        sender.character.name(), ChatLine.PLAYER, whisper.text())),
            () ->
                sender.hear(
                    new ChatLine.Whispered(
                        OPERATOR, ChatLine.ADMINISTRATOR, whisper.target() + " is not online.")));
  }
}
