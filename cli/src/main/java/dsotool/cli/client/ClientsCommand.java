package dsotool.cli.client;

import dsotool.cli.io.CommandGroup;
import dsotool.cli.io.Exit;
import dsotool.cli.io.Json;
import dsotool.cli.io.Output;
import dsotool.cli.options.DataOption;
import dsotool.db.copy.ClientCopy;
import dsotool.db.copy.ClientImport;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** Keeps copies of the user's own client. */
@Command(
    name = "client",
    description = "Keep a lasting, unpacked copy of your Drakensang Online client.",
    synopsisSubcommandLabel = "COMMAND",
    footer = {"%nExamples:", "  dso-tool client import", "  dso-tool client list"})
public final class ClientsCommand extends CommandGroup {
  @Command(
      name = "import",
      description =
          "Copy the client out of its cache into the data folder. Run it again to go on after an"
              + " interruption, or to add what the game has downloaded since.",
      footer = {"%nExample:", "  dso-tool client import D:\\DSOClient"})
  int importClient(
      @Parameters(
              arity = "0..1",
              paramLabel = "DIR",
              description = "The cache. Default: Temp\\DSOClient in your local application data.")
          @Nullable Path source,
      @Mixin DataOption data,
      @Mixin Output output)
      throws IOException {
    Importer importer = new Importer(source, data.folder(), output);
    ClientImport.Result result = importer.run();
    if (output.json()) {
      Map<String, @Nullable Object> json = json(result.copy(), data);
      json.putAll(
          Json.object(
              "written",
              result.written(),
              "unchecked",
              result.unchecked(),
              "missingFiles",
              result.missing()));
      output.printJson(json);
    } else {
      Importer.describe(result).forEach(output::line);
    }
    return result.copy().playable() ? Exit.DONE : Exit.FAILED;
  }

  @Command(
      name = "list",
      description = "List the imported clients. Commands use the first.",
      footer = {"%nExample:", "  dso-tool client list"})
  void list(@Mixin DataOption data, @Mixin Output output) {
    List<ClientCopy> copies = ClientCopy.allIn(data.folder());
    if (output.json()) {
      output.printJson(
          Json.object("clients", copies.stream().map(copy -> json(copy, data)).toList()));
    } else if (copies.isEmpty()) {
      output.note(
          "No client has been imported into " + data.folder() + ". Run: dso-tool client import");
    } else {
      output.table(
          Stream.concat(
                  Stream.of(List.of("REVISION", "IMPORTED", "FILES", "MiB", "STATE", "FOLDER")),
                  copies.stream().map(ClientsCommand::row))
              .toList());
    }
  }

  private static List<String> row(ClientCopy copy) {
    return List.of(
        copy.revision(),
        LocalDate.ofInstant(copy.imported(), ZoneOffset.UTC).toString(),
        String.valueOf(copy.files()),
        String.valueOf(copy.bytes() >> 20),
        state(copy),
        copy.folder().toString());
  }

  private static String state(ClientCopy copy) {
    if (!copy.finished()) {
      return "unfinished";
    }
    if (!copy.playable()) {
      return "lacks required files";
    }
    return copy.missing() == 0 ? "whole" : "lacks " + copy.missing();
  }

  private static Map<String, @Nullable Object> json(ClientCopy copy, DataOption data) {
    return Json.object(
        "revision", copy.revision(),
        "folder", copy.folder(),
        "imported", copy.imported().toString(),
        "finished", copy.finished(),
        "playable", copy.playable(),
        "used", data.usualClient().equals(Optional.of(copy.folder())),
        "files", copy.files(),
        "bytes", copy.bytes(),
        "missing", copy.missing());
  }
}
