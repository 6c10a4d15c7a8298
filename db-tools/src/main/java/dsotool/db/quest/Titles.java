package dsotool.db.quest;

import java.io.ByteArrayInputStream;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** The titles of quests and tasks, from the locale files of one language. */
public final class Titles {
  private static final int MAX_FILE_BYTES = 16 << 20;

  /** The client's own markup. */
  private static final Pattern TAG = Pattern.compile("<[^<>]*+>");

  private final Map<String, String> texts = new HashMap<>();

  /** Adds the texts of one file. What is wrong with it, if anything, is returned. */
  public Optional<String> add(byte[] file) {
    if (file.length > MAX_FILE_BYTES) {
      return Optional.of("it is larger than the limit of 16 MiB");
    }
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    try {
      XMLStreamReader xml = factory.createXMLStreamReader(new ByteArrayInputStream(file));
      String category = "";
      while (xml.hasNext()) {
        int event = xml.next();
        if (event == XMLStreamConstants.DTD) {
          return Optional.of("it has a document type, which no locale file has");
        }
        String tag = event == XMLStreamConstants.START_ELEMENT ? xml.getLocalName() : "";
        if (tag.equals("category")) {
          category = String.valueOf(xml.getAttributeValue(null, "name"));
        } else if (tag.equals("item")) {
          String key = category + "_" + xml.getAttributeValue(null, "name");
          texts.put(
              key.toLowerCase(Locale.ROOT),
              TAG.matcher(xml.getElementText()).replaceAll("").strip());
        }
      }
      return Optional.empty();
    } catch (XMLStreamException e) {
      return Optional.of(String.valueOf(e.getMessage()).replace('\n', ' '));
    }
  }

  public boolean isEmpty() {
    return texts.isEmpty();
  }

  /** Empty if there is none, like the next. */
  public String of(Quest quest) {
    return text(quest, "title");
  }

  public String of(Quest quest, Task task) {
    return text(quest, task.title());
  }

  private String text(Quest quest, String name) {
    return texts.getOrDefault(("quest." + quest.id() + ".s_" + name).toLowerCase(Locale.ROOT), "");
  }
}
