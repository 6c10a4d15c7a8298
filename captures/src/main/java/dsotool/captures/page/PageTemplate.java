package dsotool.captures.page;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.List;

/** The page around the data, with its style and its scripts inlined. */
record PageTemplate(String beforeData, String afterData) {
  private static final List<String> SCRIPTS =
      List.of(
          "data.js",
          "address.js",
          "search.js",
          "list.js",
          "hex.js",
          "detail.js",
          "timeline.js",
          "spots.js",
          "spread.js",
          "camera.js",
          "painter.js",
          "plot.js",
          "overview.js",
          "main.js");

  static PageTemplate load() throws IOException {
    StringBuilder script = new StringBuilder();
    for (String name : SCRIPTS) {
      script.append(resource(name));
    }
    // The policy lets this one script run, and lets the page fetch nothing.
    String[] halves =
        resource("page.html")
            .replace("{{hash}}", sha256(script.toString()))
            .replace("{{style}}", resource("page.css"))
            .replace("{{script}}", script)
            .split("\\{\\{data}}", 2);
    return new PageTemplate(halves[0], halves[1]);
  }

  private static String resource(String name) throws IOException {
    try (InputStream in = requireNonNull(PageTemplate.class.getResourceAsStream(name), name)) {
      // A browser hashes a script after it has made every line end a line feed.
      return new String(in.readAllBytes(), UTF_8).replace("\r\n", "\n");
    }
  }

  private static String sha256(String text) {
    try {
      return Base64.getEncoder()
          .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
    } catch (NoSuchAlgorithmException e) {
      throw new AssertionError("every JDK has SHA-256", e);
    }
  }
}
