package dsotool.emulator.pc;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dsotool.bot.pc.model.KnownActor;
import dsotool.db.map.Point;
import dsotool.emulator.testing.pc.PcTestServer;
import dsotool.emulator.testing.pc.TestMap;
import dsotool.emulator.testing.pc.TestPlayer;
import dsotool.protocol.pc.command.actor.NewMonster;
import dsotool.protocol.pc.command.effect.EffectElement;
import dsotool.protocol.pc.command.item.Crafting;
import dsotool.protocol.pc.command.item.CraftingResult;
import dsotool.protocol.pc.command.item.GemRemovalResponse;
import dsotool.protocol.pc.command.item.InventoryRequest;
import dsotool.protocol.pc.command.item.ItemRecord;
import dsotool.protocol.pc.command.item.ItemUpdate;
import dsotool.protocol.pc.command.item.RecipeBookInfo;
import dsotool.protocol.pc.command.item.Salvage;
import dsotool.protocol.pc.command.item.UseNamedItem;
import dsotool.protocol.pc.command.skill.SkillStop;
import dsotool.protocol.pc.command.talent.BuyTalentPreset;
import dsotool.protocol.pc.command.talent.ChooseTalentPreset;
import dsotool.protocol.pc.command.talent.ResetTalentBranch;
import dsotool.protocol.pc.command.talent.ResetTalents;
import dsotool.protocol.pc.command.talent.SelectTalent;
import dsotool.protocol.pc.command.talent.TalentPresetsBought;
import dsotool.protocol.pc.command.talent.TalentSelection;
import dsotool.protocol.pc.value.Money;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * What a strict client is told of talents, gems, crafting and the newer skills, and what is saved.
 */
class GrowthTest {
  @TempDir Path data;

  private PcTestServer pc;
  private TestPlayer ann;

  @BeforeEach
  void enter() {
    pc = new PcTestServer(data, PcTestServer.emptyWorld());
    ann = pc.enter("Ann");
    operate("level Ann 10", "pay Ann 5000");
  }

  @AfterEach
  void close() {
    pc.close();
  }

  @Test
  void aRankReplacesItsEffectAndARefusalRestatesEverything() {
    ann.send(new SelectTalent("talent_vigour", 1)).heard.clear();

    assertThat(ann.send(new SelectTalent("talent_vigour", 2)).commandNames())
        .containsExactly("StatusEffects", "StatusEffects", "TalentSelection");
    assertThat(ann.self().effects())
        .extracting(
            EffectElement::stack,
            EffectElement::permanent,
            EffectElement::endTick,
            EffectElement::duration,
            EffectElement::tickInterval)
        .containsExactly(tuple(2, true, 0, 25, 25));
    assertThat(ann.heard(TalentSelection.class))
        .containsExactly(
            new TalentSelection(
                3, null, 0, List.of(new TalentSelection.Talent(3, 0, "talent_vigour"))));

    ann.heard.clear();
    assertThat(ann.send(new SelectTalent("talent_vigour", 9)).commandNames())
        .containsExactly("TalentPoints", "TalentSelection");
    assertThat(ann.heard(TalentSelection.class).get(0).kind()).isZero();
    ann.heard.clear();
    assertThat(ann.send(new ResetTalents(0, 0)).commandNames())
        .startsWith("CurrencyChanged", "StatusEffects")
        .endsWith("TalentSelection");
  }

  @Test
  void aBranchIsListedWithItsRanksAndResetAlone() {
    operate(
        "talent-xp Ann knowledge 500",
        "talent Ann talent_lore 2",
        "talent Ann talent_deep_breath 3");

    ann.send(new ResetTalentBranch(1, "branch_mind", 0));

    assertThat(ann.heard(TalentSelection.class).get(0).trees().get(1).branches())
        .containsExactly(new TalentSelection.Talent(3, 0, "branch_body"));
  }

  @Test
  void gemsAreAnsweredInTheOrderThatEndsTheWindowsWait() {
    operate("give Ann set_hedge_belt", "give Ann gem_amber 2");
    int belt = ann.item("set_hedge_belt").id();
    int stack = ann.item("gem_amber").id();

    ann.send(InventoryRequest.of(stack, InventoryRequest.INSERT_GEM, belt, 0));
    assertThat(ann.heard(ItemUpdate.class)).map(ItemUpdate::gems).contains(List.of("gem_amber"));
    ann.heard.clear();
    assertThat(ann.send(InventoryRequest.of(belt, InventoryRequest.REMOVE_GEM, 0)).commandNames())
        .containsExactly(
            "InventoryInfo",
            "GemRemovalResponse",
            "InventoryInfo",
            "ItemUpdate",
            "CurrencyChanged");
    assertThat(ann.heard(GemRemovalResponse.class))
        .containsExactly(new GemRemovalResponse(ann.item("gem_amber").id(), stack));
    ann.heard.clear();
    assertThat(ann.send(InventoryRequest.of(belt, InventoryRequest.REMOVE_GEM, 0)).commandNames())
        .endsWith("CurrencyChanged");
    ann.heard.clear();
    assertThat(ann.send(InventoryRequest.of(belt, InventoryRequest.ADD_SOCKET)).commandNames())
        .containsExactly("InventoryInfo", "ItemUpdate", "CurrencyChanged");
  }

  @Test
  void aRecipeMayComeWithADigitAppendedAndMeltingGivesGlyphs() {
    operate("give Ann gem_amber_chip 3", "give Ann warrior_base_cap 1 rare");

    ann.send(
        new Crafting(
            0,
            List.of(ann.item("gem_amber_chip").id()),
            0,
            0,
            1,
            "craft_amber_21",
            0,
            List.of(0, 0)));
    assertThat(ann.commandNames()).endsWith("InventoryInfo", "CurrencyChanged", "CraftingResult");
    assertThat(ann.heard(CraftingResult.class).get(0).items())
        .containsExactly(ann.item("gem_amber"));

    ann.heard.clear();
    ItemRecord cap = ann.item("warrior_base_cap");
    assertThat(ann.send(new Salvage(List.of(cap.id()), 0)).commandNames())
        .containsExactly("InventoryInfo", "CurrencyChanged", "InventoryInfo");
    assertThat(ann.world().money().glyphs()).isPositive().isEqualTo(cap.glyphValue());
  }

  @Test
  void othersSeeSummonsTrapsAndChannelsButNoTalents() {
    operate("talent Ann talent_vigour");
    TestPlayer eve = pc.enter("Eve").pass(1);
    Point here = ann.self().position();

    ann.cast("warrior_snare", 0, here).cast("warrior_drone", 0, TestMap.at(3, 0));
    ann.send(
        new SkillStop(
            PcTestServer.SAMPLE.skills().find("warrior_drone").orElseThrow().wireIndex(), 0));
    pc.operate("spawn Ann grub_queen");
    ann.runTo(TestMap.at(0, 3)).pass(2).cast("warrior_turret", 0, TestMap.at(-3, 0)).pass(3);

    assertThat(eve.commandNames())
        .containsSubsequence(
            "NewTrap", "SustainedSkill", "SkillStop", "TrapTripped", "DiscardTrap");
    assertThat(eve.heard(NewMonster.class))
        .filteredOn(monster -> monster.template().equals("summon_thorn_turret"))
        .extracting(
            NewMonster::category,
            NewMonster::summoner,
            NewMonster::level,
            monster -> monster.faction().id(),
            monster -> monster.faction().type())
        .containsExactly(tuple(1, ann.self().id(), 10, 0x10004, 0));
    assertThat(eve.heard(NewMonster.class)).anyMatch(monster -> monster.shield() == 20);
    assertThat(eve.input.effectsOn(eve.sees(KnownActor.Kind.PLAYER).get(0)))
        .doesNotContain("tal_vigour");
  }

  @Test
  void allOfItIsThereAfterARestart() {
    operate(
        "give Ann set_hedge_belt 1 set 1",
        "give Ann gem_amber",
        "give Ann recipe_tonic",
        "give Ann potion_tonic",
        "pay Ann 7 glyphs",
        "talent-xp Ann fame 100");
    int belt = ann.item("set_hedge_belt").id();
    ann.send(InventoryRequest.of(ann.item("gem_amber").id(), InventoryRequest.INSERT_GEM, belt, 0))
        .send(InventoryRequest.of(belt, InventoryRequest.EQUIP))
        .send(new UseNamedItem("recipe_tonic"))
        .send(new UseNamedItem("potion_tonic"))
        .send(new BuyTalentPreset(1))
        .send(new ChooseTalentPreset(4, 0))
        .send(new SelectTalent("talent_vigour", 2))
        .send(new SelectTalent("focus_renown", 1));
    String sheet = pc.operate("sheet Ann");
    Money money = ann.world().money();
    ann.logOut();
    pc.close();

    pc = new PcTestServer(data, PcTestServer.emptyWorld());
    ann = pc.enter("Ann");

    assertThat(pc.operate("sheet Ann"))
        .isEqualTo(sheet)
        .contains("item set_hedge_belt", "+8%        effect tal_vigour")
        .containsPattern(
            "resource regeneration .*\n    once in each 0.5 s, with shares of max resource");
    assertThat(ann.item("set_hedge_belt"))
        .extracting(ItemRecord::gems, ItemRecord::tier, ItemRecord::rarity)
        .containsExactly(List.of("gem_amber"), 1, 6);
    assertThat(ann.input.effectsOn(ann.self()))
        .containsOnly("tonic_of_bark", "tal_vigour", "tal_renown");
    assertThat(ann.heard(RecipeBookInfo.class).get(0).recipes())
        .map(RecipeBookInfo.Recipe::id)
        .containsExactly("recipe_tonic");
    assertThat(ann.heard(TalentPresetsBought.class)).containsExactly(new TalentPresetsBought(1));
    assertThat(ann.world().money())
        .isEqualTo(money)
        .extracting(Money::andermant, Money::glyphs)
        .containsExactly(580, 7L);
  }

  private void operate(String... lines) {
    Stream.of(lines).forEach(pc::operate);
    ann.pass(0.3).heard.clear();
  }
}
