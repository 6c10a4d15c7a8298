package dsotool.emulator.pc.features.quests;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dsotool.db.quest.Quest;
import dsotool.db.quest.TaskOffer;
import dsotool.emulator.pc.world.Creature;
import dsotool.emulator.pc.world.Player;
import dsotool.emulator.pc.world.Spot;
import dsotool.emulator.pc.world.WorldEvent;
import dsotool.emulator.pc.world.content.Content;
import dsotool.emulator.pc.world.item.Held;
import dsotool.emulator.pc.world.item.Storage;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestWorld;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class QuestRulesTest {
  private static final String FORAGER = "s01_old_forager";
  private static final String GIVEN =
      " giver='s01_old_forager' goal='s01_old_forager' deletable='true'";

  private TestWorld world = new TestWorld();
  private Player warrior = beside(world.fighter(1));

  @Test
  void aDropCountsWhenItIsPickedUpAndTheRewardComesOnce() {
    accept("s01-moss");
    kill("s01_mossling", 2);
    assertThat(log()).startsWith("s01-moss: pick 0/2");

    pickUpQuestDrops();
    handIn("s01-moss");
    assertThat(log()).startsWith("s01-moss: back 0/1");

    meet(FORAGER);
    long before = warrior.wallet().gold();
    handIn("s01-moss");
    handIn("s01-moss");
    accept("s01-moss");
    warrior = beside(world.reenter(warrior, 1));
    handIn("s01-moss");

    assertThat(warrior.wallet().gold() - before).isEqualTo(60);
    assertThat(log()).endsWith("0 running and 1 closed.");
  }

  @Test
  void aQuestIsTakenOnlyFromItsGiverAndOnItsTerms() {
    List.of("s06-start-01-w", "s06-start-02", "s07-sundial").forEach(this::accept);
    assertThat(log()).contains("0 running");

    world.operate(warrior, "quest finish s01-moss");
    List.of("s06-start-01", "s06-start-01-w").forEach(this::accept);
    assertThat(log()).startsWith("s06-start-01-w: meet").contains("1 running");
  }

  @Test
  void withAFullBagTheQuestStaysFinishedAndNothingIsPaid() {
    use(
        "<Quest id='q'"
            + GIVEN
            + "><Reward type='vc' value='7'/><Reward type='loot'"
            + " value='warrior_base_cap'/></Quest>");
    int last = 0;
    while (warrior.inventory().countInBag(item -> item.template().equals("warrior_base_vest")) < 21
        && hasRoom()) {
      last = world.give(warrior, "warrior_base_vest").id();
    }
    accept("q");
    handIn("q");
    assertThat(log()).startsWith("q: ready to hand in");
    assertThat(warrior.wallet().gold()).isZero();

    int surplus = last;
    warrior.changeInventory(inventory -> inventory.destroy(surplus));
    handIn("q");
    assertThat(warrior.wallet().gold()).isEqualTo(7);
    assertThat(TestWorld.count(warrior, "warrior_base_cap")).isOne();
  }

  @Test
  void dynamicExperienceIsAShareOfTheLevelAndLootGoesByClass() {
    use(
        "<Quest id='q'"
            + GIVEN
            + "><Reward type='xp' value='3'/><Reward type='dynamicXP' value='50'/><Reward"
            + " type='loot' value='lamp_oil' class='mage'/><Reward type='loot' value='moss_tuft'"
            + " class='warrior' amount='4'/></Quest>");
    long span = warrior.playerClass().levels().nextStart(1);

    world.operate(warrior, "quest finish q");

    assertThat(warrior.experience()).isEqualTo(3 + (span + 1) / 2);
    assertThat(List.of(TestWorld.count(warrior, "lamp_oil"), TestWorld.count(warrior, "moss_tuft")))
        .containsExactly(0, 4);
  }

  @Test
  void cancellingTakesBackWhatTheQuestGave() {
    use(
        "<Quest id='q'"
            + GIVEN
            + "><Drop value='q_shed_key' inventory='true'/>"
            + killTask(2, "<Drop value='q_slug_pearl'/>")
            + "</Quest>");
    accept("q");
    kill("s01_mossling", 1);
    assertThat(TestWorld.count(warrior, "q_shed_key")).isOne();
    assertThat(warrior.drops().all()).anyMatch(drop -> drop.quest().equals("q"));

    new QuestService(warrior).cancel(quest("q"));

    assertThat(TestWorld.count(warrior, "q_shed_key")).isZero();
    assertThat(warrior.drops().all()).noneMatch(drop -> drop.quest().equals("q"));
    accept("q");
    assertThat(log()).startsWith("q: t 0/2");
  }

  /** Day 0 is a Thursday. */
  @ParameterizedTest
  @CsvSource({
    "local, default, 400, 0",
    "repeatable, default, 0, 1",
    "repeatable, daily, 0, 0",
    "repeatable, daily, 1, 1",
    "repeatable, weekly, 3, 0",
    "repeatable, weekly, 4, 1"
  })
  void aRepeatableQuestComesBackInItsTime(String type, String repetition, int days, int running) {
    use(
        "<Quest id='q' type='%s' repetitionType='%s'%s>%s</Quest>"
            .formatted(type, repetition, GIVEN, killTask(1, "")));
    world.operate(warrior, "quest finish q");
    world.now = world.now.plus(Duration.ofDays(days));

    accept("q");

    assertThat(log()).contains(running + " running");
  }

  @Test
  void aFailedQuestStartsAfresh() {
    use(
        "<Quest id='q'"
            + GIVEN
            + ">"
            + killTask(2, "")
            + "<Task title='spare'><Event type='kill'"
            + " value='s07_slug'><Failure/></Event></Task></Quest>");
    accept("q");
    kill("s01_mossling", 1);
    kill("s07_slug", 1);
    assertThat(log()).startsWith("q: failed");

    accept("q");
    assertThat(log()).startsWith("q: t 0/2");
  }

  @Test
  void progressOutlastsAClientThatDropsOrChangesTheQuest() {
    String original = "<Quest id='q'" + GIVEN + ">" + killTask(3, "") + "</Quest>";
    use(original);
    accept("q");
    kill("s01_mossling", 2);

    use("<Quest id='other'/>");
    kill("s01_mossling", 1);
    assertThat(log()).contains("0 running");
    use(original.replace("<Task", "<Task title='new'/><Task"));
    assertThat(log()).startsWith("q: new 0/1, t 2/3");
    use(original.replace("'3'", "'2'"));
    assertThat(log()).startsWith("q: ready to hand in");
  }

  @Test
  void aDeliveryTakesItsItemsTogetherOrNotAtAll() {
    use(
        "<Quest id='q'"
            + GIVEN
            + "><Task title='t'><Barter id='B' actor='s01_old_forager' item='lamp_oil;moss_tuft'"
            + " amount='3'/><Event type='deliver' value='b'/></Task></Quest>");
    accept("q");
    world.operate(warrior, "give lamp_oil 2");
    takeUp(TaskOffer.Kind.BARTER, "B");
    assertThat(TestWorld.count(warrior, "lamp_oil")).isEqualTo(2);

    world.operate(warrior, "give moss_tuft 5");
    takeUp(TaskOffer.Kind.BARTER, "B");
    takeUp(TaskOffer.Kind.BARTER, "B");

    assertThat(TestWorld.count(warrior, "lamp_oil") + TestWorld.count(warrior, "moss_tuft"))
        .isEqualTo(4);
    assertThat(log()).startsWith("q: ready");
  }

  @Test
  void aPaymentThatIsClickedTwiceIsMadeOnce() {
    use(
        "<Quest id='q'"
            + GIVEN
            + "><Task title='t'><Pay id='p' actor='s01_old_forager' currency='RC'"
            + " amount='30'/><Event type='pay' value='p'/></Task></Quest>");
    accept("q");

    takeUp(TaskOffer.Kind.PAY, "p");
    takeUp(TaskOffer.Kind.PAY, "p");
    world.pass(1);

    assertThat(warrior.wallet().andermant()).isEqualTo(70);
    assertThat(log()).startsWith("q: ready");
  }

  @ParameterizedTest
  @CsvSource({"0, ready", "20, failed"})
  void groundIsHeldByStayingBesideTheNpc(int strays, String result) {
    use(
        "<Quest id='q'"
            + GIVEN
            + "><Task title='t'><HoldGround id='h' actor='s01_old_forager'/><Event"
            + " type='holdgroundsucceeded' value='h'/><Event type='holdgroundfailed'"
            + " value='h'><Failure/></Event></Task></Quest>");
    accept("q");
    takeUp(TaskOffer.Kind.HOLD_GROUND, "h");
    world.pass(15);
    assertThat(log()).startsWith("q: t 0/1");
    assertThat(world.map.creatures()).isNotEmpty();

    world.map.teleport(warrior, new Spot(TestMap.at(strays, 0), 0));
    world.pass(8);

    assertThat(log()).startsWith("q: " + result);
    assertThat(world.map.creatures()).isEmpty();
  }

  @Test
  void aTargetIsPlacedOnItsTasksMapWhereThePlayerCanGo() {
    world.operate(warrior, "quest start s07-garden");
    world.pass(5);
    assertThat(world.map.creatures()).isEmpty();

    TestWorld garden = new TestWorld(PcTestServer.SAMPLE, "s07_walled_garden");
    Player visitor = garden.receive(warrior);
    garden.pass(3);

    assertThat(garden.map.terrain().mesh()).isPresent();
    assertThat(
            garden.map.creatures().filter(creature -> creature.template().id().equals("s07_slug")))
        .hasSize(3)
        .allMatch(slug -> garden.map.terrain().connects(visitor.position(), slug.position()));
    assertThat(garden.operate(visitor, "quest")).as("a signal starts it").contains("s07-sundial");
    assertThat(world.operate(world.receive(visitor), "quest"))
        .as("it is bound to the map")
        .doesNotContain("s07-sundial");
  }

  @Test
  void theConsoleResetsAClosedQuestAndDoesNotPayForItTwice() {
    world.operate(warrior, "quest finish s01-moss");
    assertThatThrownBy(() -> world.operate(warrior, "quest finish s01-moss"))
        .hasMessageContaining("Reset it first");
    assertThatThrownBy(() -> world.operate(warrior, "quest start s01-mos"))
        .hasMessageContaining("s01-moss");

    world.operate(warrior, "quest reset s01-moss");
    accept("s01-moss");

    assertThat(log()).endsWith("1 running and 0 closed.");
    assertThat(warrior.wallet().gold()).isEqualTo(60);
  }

  /** Moves the warrior to a server whose client has these quests. */
  private void use(String quests) {
    world = new TestWorld(PcTestServer.sampleWithQuests(quests), Content.NONE);
    warrior = beside(world.receive(warrior));
  }

  private static String killTask(int amount, String inEvent) {
    return "<Task title='t' map='s03_root_cellar'><Guard type='has' value='n' amount='%d'/><Event type='kill' value='s01_mossling'><Return value='n'/>%s</Event></Task>"
        .formatted(amount, inEvent);
  }

  private Player beside(Player player) {
    world.visit(player, FORAGER);
    return player;
  }

  private boolean hasRoom() {
    return warrior.inventory().held().stream().filter(Held::isInBag).count()
        < warrior.inventory().room().cells(Storage.BAG);
  }

  private void kill(String kind, int count) {
    for (int i = 0; i < count; i++) {
      Creature victim = world.spawn(world.map.data().monsters().find(kind).orElseThrow(), -1);
      world.map.dismiss(victim);
      world.map.publish(new WorldEvent.Killed(victim, warrior));
    }
  }

  private void pickUpQuestDrops() {
    warrior.drops().all().stream()
        .filter(drop -> !drop.quest().isEmpty())
        .forEach(drop -> warrior.drops().pickUp(drop.item().id()));
  }

  private void meet(String npc) {
    world.map.publish(new WorldEvent.NpcAddressed(warrior, world.visit(warrior, npc)));
  }

  private void takeUp(TaskOffer.Kind kind, String key) {
    new Offers(warrior).takeUp(kind, world.map.scene().idOf(world.visit(warrior, FORAGER)), key);
  }

  private void accept(String id) {
    new QuestService(warrior).accept(quest(id));
  }

  private void handIn(String id) {
    new QuestService(warrior).handIn(quest(id));
  }

  private Quest quest(String id) {
    return world.map.data().quests().find(id).orElseThrow();
  }

  private String log() {
    return world.operate(warrior, "quest");
  }
}
