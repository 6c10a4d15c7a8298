package dsotool.cli.bot;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.emulator.ps2.saved.Passwords;
import dsotool.files.OutputFile;
import dsotool.files.TextFile;
import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The password of this user's PS2 bots. It is made once, so that each run finds its accounts. */
final class BotPassword {
  private static final String FILE_NAME = "bot-password";

  private BotPassword() {}

  static String in(Path folder) throws IOException {
    Path file = Files.createDirectories(folder).resolve(FILE_NAME);
    try {
      OutputFile.write(file, Passwords.generate().getBytes(UTF_8));
    } catch (FileAlreadyExistsException madeEarlier) {
      // It is read below.
    }
    return TextFile.read(file).strip();
  }
}
