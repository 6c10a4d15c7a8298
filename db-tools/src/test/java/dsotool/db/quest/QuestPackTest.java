package dsotool.db.quest;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.sample.QuestPacker;
import dsotool.db.template.CharClass;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestPackTest {
  /** The example of the specification, which our own packer did not write. */
  private static final byte[] EXAMPLE =
      HexFormat.of()
          .parseHex(
              """
              4b434150 01000000 0200 7131 a7000000
              4c4d5842 02000000 04000000 08000000
              02000000 03000000 05000000 06000000
              00000000 01000000 ffffff7f ffffff7f 00000000 00000000
              01000000 02000000 ffffff7f 00000000 00000000 01000000
              04000000 ffffff7f 03000000 01000000 01000000 01000000
              07000000 ffffff7f ffffff7f 01000000 02000000 00000000
              517565737473005175657374006964007131005461736b007469746c6500740052657761726400
              """
                  .replaceAll("\\s", ""));

  private static final int DOCUMENT = 16;
  private static final int NODES = DOCUMENT + 32;

  private final List<String> problems = new ArrayList<>();

  @Test
  void theExampleIsReadAndOurPackerWritesTheSameDocument() {
    Quest quest = QuestReader.read(EXAMPLE, problems::add).get(0);

    assertThat(problems).isEmpty();
    assertThat(quest.id()).isEqualTo("q1");
    assertThat(quest.tasks()).map(Task::title).containsExactly("t");
    assertThat(quest.rewards()).hasSize(1);
    assertThat(pack("<Quest id='q1'><Task title='t'/><Reward/></Quest>"))
        .endsWith(Arrays.copyOfRange(EXAMPLE, DOCUMENT, EXAMPLE.length));
  }

  @ParameterizedTest
  @CsvSource({
    "16, 0, does not start with LMXB",
    "24, 2147483647, larger than it is",
    (NODES + 24) + ", 99, entry 99 of a table of 8",
    (NODES + 3 * 24 + 8) + ", 2, form no tree",
    (NODES + 2 * 24 + 4) + ", 0, form no tree",
    (NODES + 12) + ", 1, has no root"
  })
  void aDamagedQuestIsNamedAndTheNextIsStillRead(int at, int value, String problem) {
    ByteBuffer file = ByteBuffer.allocate(2 * EXAMPLE.length - 8).order(ByteOrder.LITTLE_ENDIAN);
    file.put(EXAMPLE).put(EXAMPLE, 8, EXAMPLE.length - 8).putInt(at, value);

    assertThat(QuestReader.read(file.array(), problems::add)).hasSize(1);
    assertThat(problems).singleElement().asString().startsWith("q1 is left out").contains(problem);
  }

  @Test
  void aFileThatIsCutShortSaysSo() {
    for (int length = 9; length < EXAMPLE.length; length++) {
      problems.clear();
      assertThat(QuestReader.read(Arrays.copyOf(EXAMPLE, length), problems::add)).isEmpty();
      assertThat(problems).singleElement().asString().contains("cut short");
    }
  }

  @Test
  void aQuestWithMoreTasksThanTheLogHasBitsIsLeftOut() {
    assertThat(
            QuestReader.read(
                pack("<Quest id='long'>" + "<Task/>".repeat(17) + "</Quest>"), problems::add))
        .isEmpty();
    assertThat(problems).singleElement().asString().contains("long", "16 tasks");
  }

  @Test
  void namesAreTrimmedAndGoInAnyCase() {
    Quest quest =
        QuestReader.read(
                pack(
                    """
                    <Quest id="Q" type="WantedRepeatable" repetitionType="Weekly" class="notDwarf" deletable="TRUE" required=" A ; b;">
                      <Task title="One"/> <Task title="two" preTasks="ONE; gone"> <Event type="Kill" value=" Rat "> <Drop value="x"/> </Event> </Task>
                    </Quest>
                    """),
                problems::add)
            .get(0);

    assertThat(quest.type().wireNumber()).isEqualTo(12);
    assertThat(quest.repetition()).isEqualTo(Quest.Repetition.WEEKLY);
    assertThat(quest.deletable()).isTrue();
    assertThat(quest.terms().classes()).contains(CharClass.MAGE).doesNotContain(CharClass.DWARF);
    assertThat(quest.terms().required()).containsExactly("a", "b");
    assertThat(quest.tasks().get(1).after()).containsExactly(0);
    assertThat(quest.events()).map(QuestEvent::value).containsExactly("rat");
    assertThat(quest.drops()).containsExactly(new QuestEvent.Drop("x", 1, 1, false));
  }

  @Test
  void aLocaleFileCannotReachOtherFiles() {
    assertThat(
            new Titles()
                .add("<!DOCTYPE a [<!ENTITY b SYSTEM 'other.txt'>]><a>&b;</a>".getBytes(UTF_8)))
        .get()
        .asString()
        .contains("document type");
  }

  private static byte[] pack(String quests) {
    return QuestPacker.pack(("<Quests>" + quests + "</Quests>").getBytes(UTF_8));
  }
}
