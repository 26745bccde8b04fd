<?xml version="1.0" encoding="UTF-8"?>
<game format="1">
  <variant name="Classic">
    <description>The pencil-and-paper game: no cards and no luck, only chains to count and boxes to sacrifice.</description>
    <board columns="4" rows="4" start="empty"/>
    <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
    <rules players="2" teams="off" deal="0" table="0" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="on" must-claim="any"/>
  </variant>
  <player name=""/>
  <player name=""/>
  <moves first="1">
    <position>
      <drawn>a1-b1 b1-c1 c1-d1 a2-b2 b2-c2 c2-d2 a3-b3 b3-c3 a1-a2 b1-b2 d2-d3 d3-d4 a4-b4 b4-c4 c4-d4</drawn>
      <won seat="1">a1</won>
    </position>
  </moves>
</game>
