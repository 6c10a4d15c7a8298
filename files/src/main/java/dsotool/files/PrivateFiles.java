package dsotool.files;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Makes files that only their owner may read, where the disk has such a thing. */
public final class PrivateFiles {
  private static final Set<PosixFilePermission> OWNER_ONLY =
      PosixFilePermissions.fromString("rw-------");

  private PrivateFiles() {}

  /** Makes an empty file. Returns false, and changes nothing, if the name is taken. */
  public static boolean create(Path file) throws IOException {
    try {
      if (isPosix(file)) {
        Files.createFile(file, PosixFilePermissions.asFileAttribute(OWNER_ONLY));
      } else {
        restrictAcl(Files.createFile(file));
      }
      return true;
    } catch (FileAlreadyExistsException present) {
      return false;
    }
  }

  /** Takes everyone else's access to an existing file away. */
  static void restrict(Path file) throws IOException {
    if (isPosix(file)) {
      Files.setPosixFilePermissions(file, OWNER_ONLY);
    } else {
      restrictAcl(file);
    }
  }

  /**
   * On Windows, replaces the access that a file has inherited from its folder. Elsewhere it does
   * nothing.
   */
  public static void restrictAcl(Path file) throws IOException {
    AclFileAttributeView view = Files.getFileAttributeView(file, AclFileAttributeView.class);
    if (view == null || isPosix(file)) {
      return;
    }
    try {
      view.setAcl(
          List.of(
              AclEntry.newBuilder()
                  .setType(AclEntryType.ALLOW)
                  .setPrincipal(user(file))
                  .setPermissions(AclEntryPermission.values())
                  .build()));
    } catch (IOException e) {
      // FAT, as on a memory stick, has no access lists.
      if (Files.getFileStore(file).supportsFileAttributeView(AclFileAttributeView.class)) {
        throw e;
      }
    }
  }

  /**
   * An elevated prompt's files belong to the administrators' group, which would lock its user out
   * later.
   */
  private static UserPrincipal user(Path file) throws IOException {
    String domain =
        Optional.ofNullable(System.getenv("USERDOMAIN")).map(name -> name + "\\").orElse("");
    try {
      return file.getFileSystem()
          .getUserPrincipalLookupService()
          .lookupPrincipalByName(domain + System.getProperty("user.name"));
    } catch (IOException serviceAccount) {
      return Files.getOwner(file);
    }
  }

  private static boolean isPosix(Path file) {
    return file.getFileSystem().supportedFileAttributeViews().contains("posix");
  }
}
