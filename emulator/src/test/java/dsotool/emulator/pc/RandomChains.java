package dsotool.emulator.pc;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Chains of quests for the sample's maps. Each chain has every kind of task, in a random order. */
final class RandomChains {
  private static final List<String> NPCS =
      List.of("s01_old_forager", "s02_lamplighter", "s02_tea_seller");
  private static final List<String> CREATURES =
      List.of("s01_mossling", "s06_woodlouse", "s07_slug", "s07_q_shed_spider");
  private static final List<String> WILDS = List.of("s01_mossy_hollow", "s07_walled_garden");

  private enum Kind {
    KILL,
    ENCOUNTER,
    COLLECT,
    INTERACT,
    TALK,
    DELIVER,
    TRIGGER,
    REGIONCLEARED,
    CRAFTING,
    PAY,
    HOLDGROUNDSUCCEEDED
  }

  private final Random random;
  private final StringBuilder xml = new StringBuilder();
  private final List<String> ids = new ArrayList<>();

  /**
   * The first quest opens the burrow's exit, since the sample's signals name it, and pays the way.
   */
  RandomChains(long seed) {
    random = new Random(seed);
    ids.add("s06-start-02");
    xml.append(
        "<Quest id='s06-start-02' giver='s01_old_forager'><Reward type='vc'"
            + " value='1000'/></Quest>");
    List<Kind> kinds = new ArrayList<>(List.of(Kind.values()));
    Collections.shuffle(kinds, random);
    while (!kinds.isEmpty()) {
      List<Kind> some = kinds.subList(0, Math.min(kinds.size(), random.nextInt(1, 5)));
      addQuest(some);
      some.clear();
    }
  }

  String xml() {
    return xml.toString();
  }

  List<String> ids() {
    return ids;
  }

  private void addQuest(List<Kind> kinds) {
    String id = "Chain-" + ids.size();
    xml.append(
        "<Quest id='%s' required='%s' giver='%s' goal='%s'>"
            .formatted(id, ids.get(ids.size() - 1), any(NPCS), any(NPCS)));
    ids.add(id);
    if (kinds.contains(Kind.CRAFTING)) {
      xml.append("<Drop value='moss_tuft' amount='6' inventory='true'/>");
    }
    for (int number = 0; number < kinds.size(); number++) {
      addTask(
          kinds.get(number),
          "t" + number,
          number > 0 && random.nextBoolean() ? "t" + random.nextInt(number) : "");
    }
    xml.append("<Reward type='xp' value='50'/></Quest>");
  }

  private void addTask(Kind kind, String title, String after) {
    String offer = "id='%s' actor='%s'".formatted(title, any(NPCS));
    String value =
        switch (kind) {
          case KILL -> any(CREATURES);
          case ENCOUNTER -> any(NPCS);
          case COLLECT -> "q_slug_pearl";
          case TRIGGER -> any(List.of("s07_sundial", "s06_deep_end"));
          case CRAFTING -> "craft_tea";
          default -> title;
        };
    String besides =
        switch (kind) {
          case COLLECT ->
              "<Event type='kill' value='%s'><Drop value='q_slug_pearl' chance='0.5' inventory='%b'/></Event>"
                  .formatted(any(CREATURES), random.nextBoolean());
          case INTERACT ->
              "<Switch id='%s' prop='%s'/>".formatted(title, any(List.of("s07_weeds", "s07_shed")));
          case TALK -> "<Dialog %s/>".formatted(offer);
          case DELIVER ->
              "<Barter %s item='lamp_oil' amount='%d' onlyShow='%b'/>"
                  .formatted(offer, random.nextInt(1, 3), random.nextBoolean());
          case PAY ->
              "<Pay %s currency='%s' amount='2'/>".formatted(offer, any(List.of("VC", "RC")));
          case HOLDGROUNDSUCCEEDED ->
              "<HoldGround %s/><Event type='holdgroundfailed' value='%s'><Failure/></Event>"
                  .formatted(offer, title);
          case REGIONCLEARED ->
              "<ClearRegion id='%s' monster='%s'/>".formatted(title, any(CREATURES.subList(1, 4)));
          default -> "";
        };
    xml.append(
        """
        <Task title='%1$s' preTasks='%2$s' map='%3$s'>
          <Guard type='has' value='%1$sCount' amount='%4$d'/> <Return value='%1$s_fin'/>
          %5$s <Event type='%6$s' value='%7$s'> <Return value='%1$sCount'/> </Event>
        </Task>
        """
            .formatted(
                title,
                after,
                any(WILDS),
                kind == Kind.HOLDGROUNDSUCCEEDED ? 1 : random.nextInt(1, 4),
                besides,
                kind,
                value));
  }

  private String any(List<String> names) {
    return names.get(random.nextInt(names.size()));
  }
}
