package dsotool.protocol.pc.layout;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Cuts a layouts file into definitions, and each into words and signs. */
final class Tokens {
  enum Kind {
    NAME,
    NUMBER,
    TEXT,
    MARK,
    SIGN,
    END
  }

  record Token(Kind kind, String text, Place place) {
    boolean is(String word) {
      return text.equals(word);
    }

    /** For "found ..." in an error. */
    String described() {
      return kind == Kind.END ? "the end of the line" : "'" + text + "'";
    }
  }

  private static final int MAX_TOKEN = 200;

  /** A group for each {@link Kind}, in order. */
  private static final Pattern TOKEN =
      Pattern.compile(
          "([A-Za-z_]\\w*+(?:(?:::|\\.)[A-Za-z_]\\w*+){0,16})"
              + "|(-?0[xX]\\p{XDigit}++|-?\\d++(?:\\.\\d++)?)(?!\\w)"
              + "|(\"[^\"]*+\")"
              + "|(@[a-z][a-z-]*+)"
              + "|(==|!=|[=:<>\\[\\]*()])");

  private final List<Token> tokens = new ArrayList<>();
  private final List<String> comment;
  private int next;

  private Tokens(List<String> comment) {
    this.comment = List.copyOf(comment);
  }

  /** The tokens of each definition. An indented line continues the one before. */
  static List<Tokens> ofDefinitions(String file, String text) {
    List<Tokens> definitions = new ArrayList<>();
    List<String> comment = new ArrayList<>();
    int margin = 0;
    int number = 0;
    for (String line : text.lines().toList()) {
      number++;
      int indent = skipSpace(line, 0);
      if (indent == line.length()) {
        comment.clear();
      } else if (line.charAt(indent) == '#') {
        comment.add(line.substring(indent + 1).strip());
      } else {
        // Layouts that are pasted from a page are all indented.
        margin = definitions.isEmpty() ? indent : Math.min(margin, indent);
        if (indent == margin) {
          definitions.add(new Tokens(comment));
        }
        definitions.get(definitions.size() - 1).addLine(file, number, line);
        comment.clear();
      }
    }
    return definitions;
  }

  List<String> comment() {
    return comment;
  }

  int taken() {
    return next;
  }

  Token peek(int ahead) {
    if (next + ahead < tokens.size()) {
      return tokens.get(next + ahead);
    }
    Token last = tokens.get(tokens.size() - 1);
    Place place = last.place;
    return new Token(
        Kind.END, "", new Place(place.file(), place.line(), place.column() + last.text.length()));
  }

  Token take() {
    Token token = peek(0);
    next++;
    return token;
  }

  /** Takes a word or a sign if it comes next. A word before a colon is a field's name instead. */
  boolean skip(String word) {
    boolean found = peek(0).is(word) && !(peek(0).kind == Kind.NAME && peek(1).is(":"));
    next += found ? 1 : 0;
    return found;
  }

  void expect(String sign, String purpose) {
    if (!skip(sign)) {
      throw unexpected("'" + sign + "' " + purpose);
    }
  }

  Token expect(Kind kind, String wanted) {
    if (peek(0).kind != kind) {
      throw unexpected(wanted);
    }
    return take();
  }

  LayoutException unexpected(String wanted) {
    return peek(0).place.error("expected " + wanted + ", but found " + peek(0).described() + ".");
  }

  private void addLine(String file, int number, String line) {
    Matcher matcher = TOKEN.matcher(line);
    int at = skipSpace(line, 0);
    while (at < line.length() && line.charAt(at) != '#') {
      Place place = new Place(file, number, at + 1);
      if (!matcher.region(at, line.length()).lookingAt()) {
        throw place.error(
            line.charAt(at) == '"'
                ? "this text has no closing quote."
                : "'%s' cannot stand here.".formatted(Character.toString(line.codePointAt(at))));
      }
      if (matcher.end() - at > MAX_TOKEN) {
        throw place.error("this is longer than the limit of " + MAX_TOKEN + " characters.");
      }
      int group = 1;
      while (matcher.start(group) < 0) {
        group++;
      }
      tokens.add(new Token(Kind.values()[group - 1], matcher.group(), place));
      at = skipSpace(line, matcher.end());
    }
  }

  /** Text that is pasted from a page may hold spaces that do not break. */
  private static int skipSpace(String line, int from) {
    int at = from;
    while (at < line.length()
        && (Character.isWhitespace(line.charAt(at)) || Character.isSpaceChar(line.charAt(at)))) {
      at++;
    }
    return at;
  }
}
