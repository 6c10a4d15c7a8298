package dsotool.ids.pc;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import dsotool.ids.InputFile;
import dsotool.ids.pc.pe.PeHeaders;
import dsotool.ids.pc.pe.PeImage;
import dsotool.ids.pc.rtti.CodeIndex;
import dsotool.ids.pc.rtti.Registration;
import dsotool.ids.pc.rtti.Registry;
import dsotool.ids.pc.rtti.RegistryFinder;
import dsotool.ids.pc.rtti.Vtables;
import dsotool.ids.pc.x86.Program;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** Recovers the command ids of a Nebula3 client from its executable, which is never run. */
public final class ClientScanner {
  private static final long MAX_ID = 0xFFFF;

  private final ClassTree tree;
  private final Registration root;
  private final ClassReader reader;
  private final ScanOptions options;
  private final List<FoundCommand> commands = new ArrayList<>();
  private final List<SetAside> excluded = new ArrayList<>();
  private final List<SetAside> unresolved = new ArrayList<>();

  private ClientScanner(
      ClassTree tree, Registration root, ClassReader reader, ScanOptions options) {
    this.tree = tree;
    this.root = root;
    this.reader = reader;
    this.options = options;
  }

  /**
   * Scans a PE32 or PE32+ file.
   *
   * @throws dsotool.ids.IdsException if it is damaged, packed, or no Nebula3 client
   */
  public static ClientIds scan(InputFile file, ScanOptions options) {
    if (file.kind() != InputFile.Kind.PE) {
      throw file.refused("is not a Windows executable. Name the game's client, dro_client64.exe.");
    }
    PeImage image = PeHeaders.parse(file);
    // Building the decoder's tables takes as long as the pass over the code, so they overlap.
    CompletableFuture<Program> decoder = CompletableFuture.supplyAsync(() -> new Program(image));
    CodeIndex index = new CodeIndex(image);
    Program program = decoder.join();

    Registry registry = RegistryFinder.find(program, index);
    ClassTree tree = new ClassTree(registry.classes());
    if (tree.all().stream().noneMatch(tree::hasSubclasses)) {
      throw file.refused(
          "registers no Nebula3 classes: it is packed, or made with another engine."
              + " Name the game's own client, dro_client64.exe, not its launcher or installer.");
    }
    Registration root = new CommandRoot(file, tree).choose(options.root());
    Vtables vtables = new Vtables(program, index, tree.addresses(), options.idSlot() + 1);
    ClassReader reader = new ClassReader(program, vtables, tree, options);
    return new ClientScanner(tree, root, reader, options).sortOut(registry, image);
  }

  private ClientIds sortOut(Registry registry, PeImage image) {
    Set<Long> family = new HashSet<>(Set.of(root.rtti()));
    tree.ancestors(root).forEach(base -> family.add(base.rtti()));
    for (Registration type : tree.descendants(root)) {
      family.add(type.rtti());
      judge(type);
    }
    for (Registration type : tree.all()) {
      if (!family.contains(type.rtti()) && ClassNames.soundsLikeCommand(type.name())) {
        excluded.add(setAside(type, "does not derive from " + root.name()));
      }
    }
    for (Registry.Unreadable call : registry.unreadable()) {
      String reason = "its registration at 0x%x has arguments that are not constants";
      unresolved.add(new SetAside(call.name(), reason.formatted(call.site()), null));
    }
    commands.sort(comparingInt(FoundCommand::id).thenComparing(FoundCommand::qualified));
    excluded.sort(comparing(SetAside::qualified));
    unresolved.sort(comparing(SetAside::qualified));
    return new ClientIds(
        image.pointerSize() == 8 ? "x64" : "x86",
        registry.classes().size(),
        root.name(),
        streamVtable(),
        List.copyOf(commands),
        List.copyOf(excluded),
        List.copyOf(unresolved));
  }

  private long streamVtable() {
    for (Registration type : tree.all()) {
      if (ClassNames.bare(type.name()).equals("RakNetStream")
          && reader.vtableOf(type) instanceof VtableMatch.Found found) {
        return found.vtables().get(0);
      }
    }
    return 0;
  }

  private void judge(Registration type) {
    Optional<Long> id = reader.constantOf(type).filter(constant -> constant <= MAX_ID);
    if (isAbstract(type, id)) {
      return;
    }
    VtableMatch match = reader.vtableOf(type);
    if (!type.hasCreator() && type.size() == 0 && tree.hasSubclasses(type)) {
      excluded.add(setAside(type, "is registered as an abstract base class"));
    } else if (match instanceof VtableMatch.Found found && id.isPresent()) {
      commands.add(command(type, found, id.get().intValue()));
    } else {
      unresolved.add(setAside(type, whyNoId(type, match)));
    }
  }

  /**
   * A command may lack a creator too. What marks an abstract class is that it has no id of its own
   * either: the slot is pure, inherited, or returns a placeholder.
   */
  private boolean isAbstract(Registration type, Optional<Long> id) {
    if (type.hasCreator() || (type.size() != 0 && !tree.hasSubclasses(type))) {
      return false;
    }
    return id.isEmpty()
        || id.get() == 0
        || id.get() == MAX_ID
        || tree.ancestors(type).stream().anyMatch(base -> reader.constantOf(base).equals(id));
  }

  private String whyNoId(Registration type, VtableMatch match) {
    if (match instanceof VtableMatch.Failed failed) {
      return failed.reason();
    }
    if (reader.constantOf(type).isPresent()) {
      return "slot " + options.idSlot() + " returns a constant above " + MAX_ID;
    }
    return match instanceof VtableMatch.Found found && found.vtables().size() > 1
        ? found.vtables().size() + " vtables share its GetRtti and do not agree on an id"
        : "slot " + options.idSlot() + " does not return a constant";
  }

  private FoundCommand command(Registration type, VtableMatch.Found found, int id) {
    // Classes without an actor inherit the root's pair of empty functions.
    Optional<Boolean> hasActor =
        reader
            .actorFunctionsOf(root)
            .flatMap(stubs -> reader.actorFunctionsOf(type).map(own -> !own.equals(stubs)));
    return new FoundCommand(
        type.name(),
        id,
        letters(type.fourcc()),
        tree.nameOf(type.parent()),
        found.vtables().get(0),
        type.creator(),
        found.via(),
        hasActor.orElse(null));
  }

  private SetAside setAside(Registration type, String reason) {
    return new SetAside(type.name(), reason, reader.constantOf(type).orElse(null));
  }

  private static @Nullable String letters(int fourcc) {
    StringBuilder text = new StringBuilder();
    for (int rest = fourcc; rest != 0; rest >>>= 8) {
      text.insert(0, (char) (rest & 0xFF));
    }
    boolean printable = text.chars().allMatch(c -> c >= ' ' && c <= '~');
    return fourcc == 0 ? null : printable ? text.toString() : "0x%08X".formatted(fourcc);
  }
}
