package dsotool.emulator.pc.map;

import dsotool.emulator.console.Answer;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.content.ContentException;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The operator's world file, which can be read again while the server runs. */
public final class WorldFile implements Supplier<Content> {
  private final @Nullable Supplier<Content> reader;
  private volatile Content content;

  private WorldFile(Content content, @Nullable Supplier<Content> reader) {
    this.content = content;
    this.reader = reader;
  }

  /** Content that comes from no file. */
  public static WorldFile fixed(Content content) {
    return new WorldFile(content, null);
  }

  /** {@code reader} throws a {@link ContentException} if the file will not do. */
  public static WorldFile read(Supplier<Content> reader) {
    return new WorldFile(reader.get(), reader);
  }

  @Override
  public Content get() {
    return content;
  }

  synchronized Answer reload() {
    if (reader == null) {
      return Answer.failed(
          "There is no world file to read: the server was started without --world.");
    }
    try {
      content = reader.get();
    } catch (ContentException e) {
      return new Answer(
          Answer.Outcome.MISTAKE,
          List.of(String.valueOf(e.getMessage()), "The rules from before stay in force."));
    }
    return Answer.done(
        "Read the world file again. Its rates and loot hold now, and its spawns on each map once"
            + " that has stood empty.");
  }
}
