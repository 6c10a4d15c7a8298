package dsotool.ids.pc.testing;

import dsotool.protocol.pc.build.ClientBuild;
import java.util.Set;

/**
 * What a {@link DecoderClient} is made from. Equal options give the same client.
 *
 * @param seed chooses the {@link EngineStyle}, the random commands and each field's reader
 * @param optimisation {@code -O1}, {@code -O2} or {@code -Os}
 * @param build gives the ids, and the layouts of the known commands
 * @param regular how many random regular commands there are, as far as unused names last
 */
public record ClientOptions(
    int seed, String optimisation, ClientBuild build, Known known, int regular, boolean irregular) {

  /** Which of the build's commands are there. Each choice includes those before it. */
  public enum Known {
    DOZEN(
        "ActorRequest SwitchMap CharacterSelection EventUpdate Hit InventoryInfo Message Move"
            + " NewMonster PlayerReady StatusEffect TargetSkill"),
    LOGIN_AND_ARRIVAL(
        """
        AchievementInfo ActorStatsUpdate ActorsEnterVicinity ActorsLeftVicinity BuddyStatus
        BuiltinChat ChapterProgress CharacterGeneration CurrencyChanged ExitInfo FactionInfo
        GroupStatus GuildStatus IgnoredStatus InstanceConfigClientInfo NPCInfo NewNPC NewPlayer
        NewProp NewRemotePlayer Notification OCPMethods OCPOfferRequest OCPOfferResponse
        ObstacleUpdate PlayerQueryResult PropInfo QuestLogInfo QuickSlotsInfo QuickbarInfo
        RecipeBookInfo SkillBookInfo SpecialOffer StickerbookInfo StillAlive
        TalentCategoryPointsInfo TalentSelectionInfo TimedOffersInfo
        UnlockSkillTalentPreselectionInfo VariationInfo
        """),
    ALL("");

    private final String names;

    Known(String names) {
      this.names = names;
    }

    boolean includes(String name) {
      return this == ALL
          || Set.of(names.split("\\s+")).contains(name)
          || (this != DOZEN && DOZEN.includes(name));
    }
  }

  /** A dozen known commands of the oldest build, and no others. */
  public static ClientOptions of(int seed, String optimisation) {
    return new ClientOptions(seed, optimisation, ClientBuild.REL261, Known.DOZEN, 0, false);
  }

  public ClientOptions withBuild(ClientBuild other) {
    return new ClientOptions(seed, optimisation, other, known, regular, irregular);
  }

  public ClientOptions withKnown(Known commands) {
    return new ClientOptions(seed, optimisation, build, commands, regular, irregular);
  }

  public ClientOptions withRegular(int count) {
    return new ClientOptions(seed, optimisation, build, known, count, irregular);
  }

  /** Adds one command of each {@link Irregular} shape. */
  public ClientOptions withIrregular() {
    return new ClientOptions(seed, optimisation, build, known, regular, true);
  }
}
