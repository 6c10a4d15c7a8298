package dsotool.emulator.pc.character;

import dsotool.db.GameData;
import dsotool.emulator.host.TierContext;
import dsotool.emulator.pc.saved.CharacterParts;
import dsotool.emulator.pc.saved.Characters;
import dsotool.emulator.pc.saved.Realm;
import dsotool.emulator.pc.session.Login;
import dsotool.emulator.pc.session.Session;
import dsotool.emulator.pc.session.UdpService;
import dsotool.emulator.pc.shop.EventSchedule;
import dsotool.emulator.pc.shop.Shop;
import dsotool.protocol.pc.command.Command;
import dsotool.protocol.pc.command.account.CharacterGeneration;
import dsotool.protocol.pc.command.account.CharacterSelection;
import dsotool.protocol.pc.command.account.OfferRequest;
import dsotool.protocol.pc.command.account.PlayerDeleted;
import dsotool.protocol.pc.command.session.InstanceConfig;
import dsotool.protocol.pc.command.session.Logout;
import dsotool.protocol.pc.command.session.StillAlive;
import dsotool.protocol.pc.command.session.SwitchMap;
import dsotool.protocol.pc.message.Message;
import java.time.Duration;
import java.util.function.Consumer;

/** Serves the selection screen. */
public final class CharacterTier implements UdpService {
  private static final Message.MapLoad SELECTION_SCREEN = Message.MapLoad.of("a0000_char", -1);

  /**
   * What the operator may choose about the selection screen.
   *
   * @param scheduleDelay a client has crashed on a schedule that came while it built the screen
   */
  public record Settings(Duration scheduleDelay, Shop shop) {
    public static final Settings DEFAULT = new Settings(Duration.ofSeconds(8), Shop.DEFAULT);
  }

  private final TierContext context;
  private final GameData data;
  private final Settings settings;
  private final CharacterParts parts;
  private final String startMap;
  private final Characters characters;
  private final CharacterFactory factory;

  public CharacterTier(
      TierContext context,
      GameData data,
      CharacterParts parts,
      Settings settings,
      String startMap) {
    this.parts = parts;
    this.startMap = startMap;
    this.context = context;
    this.data = data;
    this.settings = settings;
    characters = new Characters(context.store());
    factory = new CharacterFactory(characters, data, parts, context.calendar());
  }

  @Override
  public String name() {
    return Message.ServiceName.CHARACTER;
  }

  @Override
  public String realm() {
    return Realm.of(data);
  }

  @Override
  public void welcome(Session session, Login login) {
    session.send(SELECTION_SCREEN);
    session.send(new Message.HelloAccepted());
    session.handleWith(new Screen(session, login.accountId())::receive);
  }

  /** One client's time on the screen. */
  private final class Screen {
    private final Session session;
    private final int accountId;
    private boolean loaded;
    private boolean leaving;
    private boolean advised;

    Screen(Session session, int accountId) {
      this.session = session;
      this.accountId = accountId;
    }

    void receive(Message message) {
      if (message instanceof Message.MapLoaded) {
        open();
      } else if (!(message instanceof Message.Clock)
          && !(message instanceof Message.Request request && answer(request.command()))) {
        session.ignore(message);
      }
    }

    private void open() {
      if (loaded) {
        return;
      }
      loaded = true;
      session.sendClock();
      withRoster(
          roster -> {
            session.send(roster.screen());
            session.send(InstanceConfig.LIVE);
            // The start is put off, not the transfer slowed: all that is ordered behind would wait.
            session.after(
                settings.scheduleDelay(),
                () -> {
                  if (!leaving) {
                    session.send(EventSchedule.from(context.calendar().instant(), data));
                  }
                });
          });
    }

    private boolean answer(Command command) {
      if (command instanceof CharacterSelection selection) {
        return select(selection);
      } else if (command instanceof CharacterGeneration generation) {
        return edit(generation);
      } else if (command instanceof OfferRequest) {
        settings.shop().answer().forEach(session::send);
      } else if (command instanceof StillAlive) {
        suspectRetailClient();
      } else if (command instanceof Logout logout) {
        if (!logout.cancel()) {
          session.dismiss("it logged out");
        }
      } else {
        return false;
      }
      return true;
    }

    private boolean select(CharacterSelection request) {
      int id = request.characterId();
      switch (request.operation()) {
        case CharacterSelection.SEND_ROSTER -> withRoster(roster -> session.send(roster.screen()));
        case CharacterSelection.SHOW_EQUIPMENT ->
            withRoster(roster -> session.send(roster.equipmentOf(id)));
        case CharacterSelection.PLAY -> withRoster(roster -> play(id, roster));
        case CharacterSelection.DELETE ->
            session.await(
                () -> characters.delete(id, accountId, realm()),
                deleted -> confirmDeletion(id, deleted));
        default -> {
          return false;
        }
      }
      return true;
    }

    private void play(int id, Roster roster) {
      if (roster.has(id)) {
        session.await(
            () -> characters.takeLoggedOut(id),
            unused -> {
              session.send(CharacterSelection.request(CharacterSelection.GRANTED, id));
              enterGame();
            });
      } else {
        session.send(CharacterSelection.request(CharacterSelection.REFUSED, id));
        session.refuse("account " + accountId + " has no character " + id);
      }
    }

    private void confirmDeletion(int id, boolean deleted) {
      if (deleted) {
        session.info("deleted character " + id);
        session.send(new PlayerDeleted(id));
        withRoster(roster -> session.send(roster.screen()));
      } else {
        session.send(CharacterSelection.request(CharacterSelection.REFUSED, id));
      }
    }

    private boolean edit(CharacterGeneration request) {
      switch (request.operation()) {
        case CharacterGeneration.OPEN_EDITOR -> session.send(Roster.EDITOR_DEFAULTS);
        case CharacterGeneration.CREATE ->
            session.await(
                () -> factory.create(accountId, request),
                reply -> {
                  session.send(reply);
                  if (reply.operation() == CharacterGeneration.CREATED) {
                    session.info("created character " + reply.characterId() + ", " + reply.name());
                    enterGame();
                  }
                });
        default -> {
          return false;
        }
      }
      return true;
    }

    /** Bots send no heartbeat, so whoever does is the real thing. */
    private void suspectRetailClient() {
      if (data.isSample() && !advised) {
        advised = true;
        session.warn(
            "looks like a retail client, which cannot load the sample world's maps. Restart with"
                + " --client DIR");
      }
    }

    private void enterGame() {
      leaving = true;
      session.send(SwitchMap.BACK_TO_LOGIN);
    }

    private void withRoster(Consumer<Roster> then) {
      session.await(
          () -> new Roster(accountId, characters.roster(accountId, realm(), parts), data, startMap),
          then);
    }
  }
}
