package dsotool.db.sample;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import org.sqlite.Function;
import org.sqlite.SQLiteConfig;
import org.sqlite.SQLiteConnection;

/** Runs the sample's scripts. */
final class SqlScripts {
  private SqlScripts() {}

  /** The bytes of the database file that these scripts make. */
  static byte[] build(int applicationId, String... scripts) {
    try (Connection connection = new SQLiteConfig().createConnection("jdbc:sqlite::memory:");
        Statement statement = connection.createStatement()) {
      Function.create(connection, "transform", new Transform());
      statement.executeUpdate(
          "PRAGMA temp_store = MEMORY; PRAGMA application_id = " + applicationId);
      for (String script : scripts) {
        statement.executeUpdate(new String(resource(script + ".sql"), UTF_8));
      }
      return connection.unwrap(SQLiteConnection.class).serialize("main");
    } catch (SQLException e) {
      throw new IllegalStateException("the sample world does not build: " + e.getMessage(), e);
    }
  }

  static byte[] resource(String name) {
    try (InputStream in = requireNonNull(SqlScripts.class.getResourceAsStream(name))) {
      return in.readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** {@code transform(x, y, z, heading, size)}, so that the scripts need no matrices in hex. */
  private static final class Transform extends Function {
    @Override
    protected void xFunc() throws SQLException {
      double size = value_double(4);
      double sin = size * StrictMath.sin(value_double(3));
      double cos = size * StrictMath.cos(value_double(3));
      double[][] rows = {
        {cos, 0, -sin, 0},
        {0, size, 0, 0},
        {sin, 0, cos, 0},
        {value_double(0), value_double(1), value_double(2), 1}
      };
      ByteBuffer matrix = ByteBuffer.allocate(16 * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
      Arrays.stream(rows).flatMapToDouble(Arrays::stream).forEach(m -> matrix.putFloat((float) m));
      result(matrix.array());
    }
  }
}
