package dsotool.db.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import dsotool.db.quest.Element;
import dsotool.db.quest.QuestPack;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Writes quests that are given as XML in the client's binary form. */
public final class QuestPacker {
  private final List<Integer> attributes = new ArrayList<>();
  private final List<int[]> nodes = new ArrayList<>();
  private final Map<String, Integer> strings = new LinkedHashMap<>();

  private QuestPacker() {}

  /** As in the game, an entry's name need not be its quest's id. */
  public static byte[] pack(byte[] xml) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(QuestPack.PACK_MAGIC.getBytes(UTF_8));
    out.writeBytes(words(List.of(1)));
    for (Element quest : parse(xml).children()) {
      byte[] name = ("entry_at_" + out.size()).getBytes(UTF_8);
      byte[] document = new QuestPacker().document(new Element("Quests", Map.of(), List.of(quest)));
      out.write(words(List.of(name.length)), 0, Short.BYTES);
      out.writeBytes(name);
      out.writeBytes(words(List.of(document.length)));
      out.writeBytes(document);
    }
    return out.toByteArray();
  }

  private byte[] document(Element root) {
    add(root, QuestPack.NONE);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(QuestPack.DOCUMENT_MAGIC.getBytes(UTF_8));
    out.writeBytes(words(List.of(attributes.size() / 2, nodes.size(), strings.size())));
    out.writeBytes(words(attributes));
    nodes.forEach(node -> out.writeBytes(words(Arrays.stream(node).boxed().toList())));
    strings.keySet().forEach(text -> out.writeBytes((text + '\0').getBytes(UTF_8)));
    return out.toByteArray();
  }

  private int add(Element element, int parent) {
    int number = nodes.size();
    int[] node = {
      string(element.tag()),
      QuestPack.NONE,
      QuestPack.NONE,
      parent,
      attributes.size() / 2,
      element.attributes().size()
    };
    nodes.add(node);
    element
        .attributes()
        .forEach((name, value) -> attributes.addAll(List.of(string(name), string(value))));
    int[] previous = null;
    for (Element child : element.children()) {
      int added = add(child, number);
      if (previous == null) {
        node[1] = added;
      } else {
        previous[2] = added;
      }
      previous = nodes.get(added);
    }
    return number;
  }

  private int string(String text) {
    return strings.computeIfAbsent(text, unused -> strings.size());
  }

  private static byte[] words(List<Integer> words) {
    ByteBuffer bytes =
        ByteBuffer.allocate(words.size() * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    words.forEach(bytes::putInt);
    return bytes.array();
  }

  private static Element parse(byte[] text) {
    try {
      XMLStreamReader xml =
          XMLInputFactory.newDefaultFactory().createXMLStreamReader(new ByteArrayInputStream(text));
      xml.nextTag();
      return element(xml);
    } catch (XMLStreamException e) {
      throw new IllegalArgumentException("the quests are not XML: " + e.getMessage(), e);
    }
  }

  private static Element element(XMLStreamReader xml) throws XMLStreamException {
    Element element = new Element(xml.getLocalName(), new LinkedHashMap<>(), new ArrayList<>());
    for (int i = 0; i < xml.getAttributeCount(); i++) {
      element.attributes().put(xml.getAttributeLocalName(i), xml.getAttributeValue(i));
    }
    while (xml.nextTag() == XMLStreamConstants.START_ELEMENT) {
      element.children().add(element(xml));
    }
    return element;
  }
}
