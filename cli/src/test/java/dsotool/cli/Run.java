package dsotool.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Arrays;

/** One run of the command line, inside the test's own JVM. */
public record Run(int status, String out, String err) {
  public static Run of(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] words = Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    int status = DsoTool.run(new PrintWriter(out), new PrintWriter(err), words);
    return new Run(status, out.toString(), err.toString());
  }

  /** Standard output as JSON, from a run that must have succeeded. */
  public JsonNode json() {
    assertThat(status).as(err).isZero();
    try {
      return new ObjectMapper().readTree(out);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** Asserts exit status 2 and a short error that holds each of these pieces. */
  public void isRefusedWith(String... pieces) {
    assertThat(status).as(out + err).isEqualTo(2);
    assertThat(err.lines()).as(err).hasSizeBetween(1, 2);
    assertThat(err).contains(pieces);
  }
}
