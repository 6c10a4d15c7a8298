<?xml version="1.0" encoding="UTF-8"?>
<!-- The sample's story: from the hollow through the burrow and the garden to the town. As in the
     game, names differ in case, and some name nothing. -->
<Quests>
  <Quest id="s01-moss" type="world" level="1" map="s01_mossy_hollow" chapterId="act_00_chapter_10"
         giver="s01_old_forager" goal="s01_old_forager" deletable="true">
    <Task title="pick" tasktype="CollectTask" map="s01_mossy_hollow" group="true">
      <Return value="pick_fin"/> <Guard type="has" value="pickCollected" amount="2"/>
      <Event type="kill" value="S01_Mossling">
        <Guard type="hasnot" value="pick_fin"/> <Drop value="q_moss_sample" inventory="false"/>
      </Event>
      <Event type="kill" value="s01_mossling_retired"> <Drop value="q_moss_sample"/> </Event>
      <Event type="collect" value="q_moss_sample"> <Return value="pickCollected"/> </Event>
    </Task>
    <Task title="back" tasktype="CompleteTask" preTasks="pick">
      <Guard type="has" value="pick_fin"/> <Return value="back_fin"/> <Guard type="has" value="backInteract"/>
      <Event type="encounter" value="s01_old_forager"> <Return value="backInteract"/> </Event>
    </Task>
    <Reward type="xp" value="30"/> <Reward type="vc" value="60"/> <Reward type="rc" value="0"/>
  </Quest>

  <!-- One for warriors, and one for the rest. Their one task has no event. -->
  <Quest id="s06-start-01-w" type="world" class="warrior" chapterId="act_00_chapter_10" required="s01-moss"
         giver="s01_old_forager" goal="s06_warden">
    <Task title="meet" tasktype="CompleteTask" map="s06_start_burrow"> <Return value="meet_fin"/> </Task>
    <Reward type="xp" value="20"/>
  </Quest>
  <Quest id="s06-start-01" type="world" class="notwarrior" chapterId="act_00_chapter_10" required="s01-moss"
         giver="s01_old_forager" goal="s06_warden">
    <Task title="meet" tasktype="CompleteTask" map="s06_start_burrow"> <Return value="meet_fin"/> </Task>
    <Reward type="xp" value="20"/>
  </Quest>

  <!-- It requires nothing, so that nobody who walks into the burrow is shut in. -->
  <Quest id="s06-start-02" type="world" map="s06_start_burrow" chapterId="act_00_chapter_10"
         giver="s06_warden" goal="s06_scout" deletable="False" stagedTasks="true">
    <Task title="look" tasktype="ExploreTask" map="s06_start_burrow" endSignal="s06_looked">
      <Return value="look_fin"/> <Guard type="has" value="lookEntered"/>
      <Event type="trigger" value="s06_deep_end"> <Return value="lookEntered"/> </Event>
    </Task>
    <Task title="champion" tasktype="KillTask" map="s06_burrow_old; s06_start_burrow" preTasks="look" group="true">
      <Return value="champion_fin"/> <Guard type="has" value="championKilled"/>
      <Event type="kill" value="s06_q_champion_weevil"> <Return value="championKilled"/> </Event>
    </Task>
    <Task title="scout" tasktype="CompleteTask" preTasks="champion">
      <Return value="scout_fin"/> <Guard type="has" value="scoutInteract"/>
      <Event type="encounter" value="s06_scout"> <Return value="scoutInteract"/> </Event>
    </Task>
    <Reward type="xp" value="50"/> <Reward type="dynamicXP" value="25"/> <Reward type="vc" value="40"/>
    <Reward type="loot" value="warrior_base_weapon" class="warrior" rarity="Magic" toPlayerLevel="true"/>
    <Reward type="loot" value="potion_moss_tea" amount="2"/>
  </Quest>

  <Quest id="s07-garden" type="world" level="2" map="s07_walled_garden" chapterId="act_00_chapter_10"
         required="s06-start-02;s06-dropped" requiredOperator="ALL" giver="s06_scout" goal="s02_lamplighter" deletable="true">
    <Drop value="q_shed_key" inventory="true"/>
    <Task title="pearls" tasktype="CollectTask" map="s07_walled_garden">
      <Return value="pearls_fin"/> <Guard type="has" value="pearlsCollected" amount="3"/>
      <Event type="kill" value="s07_slug"> <Drop value="q_slug_pearl" chance="0.6"/> </Event>
      <Event type="collect" value="q_slug_pearl"> <Return value="pearlsCollected"/> </Event>
    </Task>
    <Task title="weeds" tasktype="InteractTask" map="s07_walled_garden">
      <Return value="weeds_fin"/> <Guard type="has" value="weedsUsed" amount="2"/>
      <Switch id="s07-garden.weeds" prop="s07_weeds"/>
      <Event type="interact" value="s07-garden.weeds"> <Return value="weedsUsed"/> </Event>
    </Task>
    <Task title="shed" tasktype="InteractTask" map="s07_walled_garden">
      <Return value="shed_fin"/> <Guard type="has" value="shedUsed"/>
      <Switch id="s07-garden.shed" prop="s07_shed" item="q_shed_key" consume="true"/>
      <Event type="interact" value="s07-garden.shed">
        <Return value="shedUsed"/> <Spawn value="s07_q_shed_spider" location="s07_shed_anchor" level="2"/>
      </Event>
    </Task>
    <Task title="spiders" tasktype="ClearRegionTask" map="s07_walled_garden" preTasks="shed" group="true">
      <Return value="spiders_fin"/> <Guard type="has" value="spidersCleared"/>
      <ClearRegion id="s07-garden.spiders" map="s07_walled_garden" monster="s07_q_shed_spider;s07_q_no_such_spider"/>
      <Event type="regioncleared" value="s07-garden.spiders"> <Return value="spidersCleared"/> </Event>
    </Task>
    <Task title="talk" tasktype="TalkTask" preTasks="pearls;weeds;spiders">
      <Return value="talk_fin"/> <Guard type="has" value="talkDone"/>
      <Dialog id="s07-garden.s_talkDialog" actor="s07_gardener"/>
      <Event type="talk" value="s07-garden.s_talkDialog"> <Return value="talkDone"/> </Event>
    </Task>
    <Task title="town" tasktype="CompleteTask" map="s02_lantern_hub" preTasks="talk">
      <Return value="town_fin"/> <Guard type="has" value="townInteract"/>
      <Event type="encounter" value="s02_lamplighter"> <Return value="townInteract"/> </Event>
    </Task>
    <Reward type="xp" value="200"/> <Reward type="vc" value="100"/> <Reward type="rc" value="5"/>
  </Quest>

  <!-- A signal starts it, and it closes by itself. -->
  <Quest id="s07-sundial" type="local" startSignal="s07_entered" boundToMap="true">
    <Task title="find" tasktype="ExploreTask" map="s07_walled_garden">
      <Return value="find_fin"/> <Guard type="has" value="findEntered"/>
      <Event type="trigger" value="s07_sundial"> <Return value="findEntered"/> </Event>
    </Task>
    <Reward type="statuseffect" value="gloating"/>
  </Quest>

  <Quest id="s02-oil" type="world" level="3" chapterId="act_10_chapter_10" required="s07-garden"
         giver="s02_lamplighter" goal="s02_lamplighter" deletable="true">
    <Task title="oil" tasktype="DeliveryTask" map="s02_lantern_hub">
      <Return value="oil_fin"/> <Guard type="has" value="oilDelivered"/>
      <Barter id="s02-oil.oil" actor="s02_lamplighter" item="lamp_oil;whale_oil" amount="2"/>
      <Event type="deliver" value="s02-oil.oil"> <Return value="oilDelivered"/> </Event>
    </Task>
    <Task title="toll" tasktype="PayTask">
      <Return value="toll_fin"/> <Guard type="has" value="tollPaid"/>
      <Pay id="s02-oil.toll" actor="s02_tea_seller" currency="VC" amount="10"/>
      <Event type="pay" value="s02-oil.toll"> <Return value="tollPaid"/> </Event>
    </Task>
    <Reward type="xp" value="100"/> <Reward type="vc" value="50"/>
  </Quest>

  <Quest id="s02-brew" type="crafting" chapterId="act_10_chapter_10" required="s07-garden"
         giver="s02_tea_seller" goal="s02_tea_seller" deletable="true">
    <Drop value="moss_tuft" amount="2" inventory="true"/>
    <Task title="brew" tasktype="CraftingTask" crafting="craft_tea">
      <Return value="brew_fin"/> <Guard type="has" value="brewCrafted"/>
      <Event type="crafting" value="craft_tea"> <Return value="brewCrafted"/> </Event>
    </Task>
    <Reward type="loot" value="gem_amber_chip" amount="3"/>
  </Quest>

  <Quest id="s02-watch" type="world" chapterId="act_10_chapter_10" required="s02-oil;s02-brew" requiredOperator="ALL"
         giver="s02_lamplighter" goal="s02_lamplighter">
    <Task title="hold" tasktype="HoldGroundTask" map="s02_lantern_hub">
      <Return value="hold_fin"/> <Guard type="has" value="holdHeld"/>
      <HoldGround id="s02-watch.hold" actor="s02_lamplighter"> <Config value="s02_night_watch" difficulty="0"/> </HoldGround>
      <Event type="holdgroundsucceeded" value="s02-watch.hold"> <Return value="holdHeld"/> </Event>
      <Event type="holdgroundfailed" value="s02-watch.hold"> <Failure/> </Event>
    </Task>
    <Reward type="xp" value="300"/> <Reward type="loot" value="set_hedge_belt" toPlayerLevel="true"/>
  </Quest>

  <Quest id="s02-bounty" type="repeatable" repetitionType="daily" minLevel="2" required="s02-oil"
         giver="s02_lamplighter" goal="s02_lamplighter" deletable="true">
    <Task title="hunt" tasktype="KillTask" map="s01_mossy_hollow" group="true">
      <Return value="hunt_fin"/> <Guard type="has" value="huntKilled" amount="2"/>
      <Event type="kill" value="s01_mossling"> <Return value="huntKilled"/> </Event>
    </Task>
    <Reward type="vc" value="30"/>
  </Quest>

  <Quest id="s02-duel" type="pvp" required="s02-watch" giver="s02_lamplighter" goal="s02_lamplighter" deletable="true">
    <Task title="win" tasktype="VictoryTask"> <Event type="victory" value="BestOf3_1v1_01_default"/> </Task>
    <Reward type="vc" value="200"/>
  </Quest>

  <!-- These cannot be finished, and db check says why. -->
  <Quest id="s02-feast" type="event" event="s02_festival" giver="s02_tea_seller" goal="s02_tea_seller">
    <Task title="join" tasktype="CompleteTask"/>
  </Quest>
  <Quest id="s02-regional" type="local" versionfilter="china" giver="s02_tea_seller" goal="s02_tea_seller">
    <Task title="join" tasktype="CompleteTask"/>
  </Quest>
  <Quest id="s02-lost-cat" type="local" minLevel="50" giver="s02_tea_seller" goal="s02_tea_seller" deletable="true">
    <Task title="cat" tasktype="ExploreTask" map="s02_rooftops">
      <Event type="trigger" value="s02_chimney"/>
    </Task>
  </Quest>
</Quests>
