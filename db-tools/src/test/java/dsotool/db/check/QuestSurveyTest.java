package dsotool.db.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dsotool.db.GameData;
import dsotool.db.load.ClientData;
import dsotool.db.sample.QuestPacker;
import dsotool.db.sample.SampleWorld;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestSurveyTest {
  private static final String PLAIN = "giver='s01_old_forager'";

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          giver='nobody'                          |                                                   | no map has the NPC nobody
          startSignal='never'                     |                                                   | no signal of the server starts it
          giver='s06_scout' enabledLive='false'   |                                                   | switched off
          giver='s06_scout' required='q'          |                                                   | it requires q, which cannot be finished
          giver='s06_scout' minLevel='999'        |                                                   | no character has its level
                                                  | <Event type='kill' value='dragon'/>               | there is no creature dragon
                                                  | <Event type='collect' value='q_shed_key'/>        | nothing drops the item q_shed_key
                                                  | <Event type='talk' value='hello'/>                | it has no offer hello
                                                  | <Event type='interact' value='s'/><Switch id='s' prop='gate'/> | no map has the prop gate
                                                  | <Event type='pay' value='p'/><Pay id='p' actor='s06_scout' currency='beans'/> | currency beans is unknown
                                                  | <Event type='deliver' value='d'/><Barter id='d' actor='s06_scout' item='q_shed_key'/> | nothing gives the item q_shed_key
                                                  | <Event type='kill' value='s07_slug'/><Guard type='has' value='n'/> | nothing raises its counter n
                                                  | <Event type='kill' value='s07_slug'><Failure/></Event> | it can only fail
          """)
  void eachObstacleIsNamed(String attributes, String task, String reason) {
    String xml =
        "<Quests><Quest id='q' %s>%s</Quest></Quests>"
            .formatted(
                attributes == null ? PLAIN : attributes,
                task == null ? "" : "<Task title='t'>" + task + "</Task>");
    try (ClientData client =
        ClientData.open(
            SampleWorld.withQuests(QuestPacker.pack(xml.getBytes(UTF_8))), List.of(), "")) {
      GameData data = client.load();

      assertThat(
              new QuestSurvey(data, Whereabouts.of(data.maps()))
                  .obstacleTo(data.quests().all().get(0)))
          .get()
          .asString()
          .contains(reason);
    }
  }
}
