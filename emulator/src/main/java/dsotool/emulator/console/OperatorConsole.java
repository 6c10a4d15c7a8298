package dsotool.emulator.console;

import dsotool.db.Nearest;
import dsotool.emulator.store.Names;
import dsotool.emulator.store.StoreException;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** Runs the commands that a process's tiers have added. It waits for loops, so keep it off them. */
public final class OperatorConsole {
  private record Command(String usage, Function<ConsoleArguments, Answer> action) {
    boolean isCalled(String verb) {
      return (usage + " ").startsWith(verb + " ");
    }
  }

  private final List<Command> commands = new CopyOnWriteArrayList<>();
  private final List<Supplier<List<OnlinePlayer>>> playerLists = new CopyOnWriteArrayList<>();
  private final List<Consumer<String>> announcers = new CopyOnWriteArrayList<>();

  public OperatorConsole() {
    add("who", words -> who());
    add("say TEXT", words -> say(words.rest()));
    add("kick PLAYER", this::kick);
  }

  /** {@code usage} is the command's name, and then its arguments. */
  public void add(String usage, Function<ConsoleArguments, Answer> action) {
    commands.add(new Command(usage, action));
  }

  public void addPlayers(Supplier<List<OnlinePlayer>> online) {
    playerLists.add(online);
  }

  /** {@code announcer} says a line to all of one game's players, from any thread. */
  public void addAnnouncer(Consumer<String> announcer) {
    announcers.add(announcer);
  }

  public List<OnlinePlayer> players() {
    return playerLists.stream().flatMap(online -> online.get().stream()).toList();
  }

  public Answer run(String line) {
    ConsoleArguments words = new ConsoleArguments(line);
    if (words.remaining() == 0) {
      return new Answer(Answer.Outcome.NOTHING, List.of());
    }
    String verb = words.next("command").toLowerCase(Locale.ROOT);
    if (verb.equals("help") || verb.equals("?")) {
      return new Answer(Answer.Outcome.DONE, commands.stream().map(Command::usage).toList());
    }
    return commands.stream()
        .filter(command -> command.isCalled(verb))
        .findFirst()
        .map(command -> run(command, words))
        .orElse(
            new Answer(
                Answer.Outcome.UNKNOWN_COMMAND,
                List.of("There is no command " + verb + " in the tiers that run. Type help.")));
  }

  private static Answer run(Command command, ConsoleArguments words) {
    try {
      return command.action.apply(words);
    } catch (ConsoleArguments.Mistake mistake) {
      return new Answer(
          Answer.Outcome.MISTAKE,
          List.of(String.valueOf(mistake.getMessage()), "Usage: " + command.usage));
    } catch (StoreException e) {
      return Answer.failed(String.valueOf(e.getMessage()));
    }
  }

  /** The answer for a name that none of these players has. */
  public static Answer noSuchPlayer(String name, List<String> online) {
    return Answer.failed(
        ("There is no player " + name + ". " + Nearest.suggest(name, online, "")).strip());
  }

  private Answer who() {
    List<String> lines = players().stream().map(OnlinePlayer::description).toList();
    return lines.isEmpty()
        ? new Answer(Answer.Outcome.NOTHING, List.of("Nobody is in the world."))
        : new Answer(Answer.Outcome.DONE, lines);
  }

  private Answer say(String text) {
    if (text.isEmpty()) {
      throw new ConsoleArguments.Mistake("The text is missing.");
    }
    announcers.forEach(announcer -> announcer.accept(text));
    return announcers.isEmpty()
        ? Answer.failed("Saying needs the chat tier or the lobby.")
        : Answer.done("Said.");
  }

  private Answer kick(ConsoleArguments words) {
    PlayerName wanted = PlayerName.parse(words.last("player"));
    List<OnlinePlayer> online = players();
    List<OnlinePlayer> found =
        online.stream()
            .filter(player -> wanted.mayBeIn(player.game()))
            .filter(player -> Names.key(player.name()).equals(Names.key(wanted.name())))
            .toList();
    if (found.isEmpty()) {
      return noSuchPlayer(wanted.name(), online.stream().map(OnlinePlayer::name).toList());
    }
    if (found.size() > 1) {
      throw wanted.ambiguous();
    }
    found.get(0).kick().run();
    return Answer.done("Kicked " + found.get(0).name() + ".");
  }
}
