<?xml version="1.0" encoding="UTF-8"?>
<!-- As in the game, it starts with a byte order mark, and a text may hold the client's own tags. -->
<language>
  <category name="quest.s01-moss.s">
    <item name="title"><![CDATA[A Pinch of Moss]]></item>
    <item name="pick"><![CDATA[Gather <b>moss</b> from the mosslings]]></item>
    <item name="back"><![CDATA[Return to the forager]]></item>
  </category>
  <category name="quest.s06-start-01-w.s"><item name="title"><![CDATA[Down the Burrow]]></item></category>
  <category name="quest.s06-start-01.s"><item name="title"><![CDATA[Down the Burrow]]></item></category>
  <category name="quest.s06-start-02.s">
    <item name="title"><![CDATA[The Way Out]]></item>
    <item name="look"><![CDATA[Look into the deep end]]></item>
    <item name="champion"><![CDATA[Defeat the weevil]]></item>
    <item name="scout"><![CDATA[Meet the scout]]></item>
  </category>
  <category name="quest.s07-garden.s"><item name="title"><![CDATA[The Walled Garden]]></item></category>
  <category name="quest.s07-sundial.s"><item name="title"><![CDATA[What Time Is It?]]></item></category>
  <category name="quest.s02-oil.s"><item name="title"><![CDATA[Oil for the Lamps]]></item></category>
  <category name="quest.s02-brew.s"><item name="title"><![CDATA[A Proper Cup]]></item></category>
  <category name="quest.s02-watch.s"><item name="title"><![CDATA[The Night Watch]]></item></category>
  <category name="quest.s02-bounty.s"><item name="title"><![CDATA[Today’s Bounty]]></item></category>
<category name="quest.s02-duel.s"><item name="title"><![CDATA[Into the Ring]]></item></category>
</language>
