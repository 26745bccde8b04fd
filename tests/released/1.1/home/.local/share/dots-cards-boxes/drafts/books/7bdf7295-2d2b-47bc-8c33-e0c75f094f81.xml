<?xml version="1.0" encoding="UTF-8"?>
<study format="1" title="Endings">
  <description>For the second evening.</description>
  <game format="1" title="Club night">
    <variant name="Classic">
      <description>The pencil-and-paper game: no cards and no luck, only chains to count and boxes to sacrifice.</description>
      <board columns="3" rows="3" start="empty"/>
      <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
      <rules players="2" teams="off" deal="0" table="0" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="on" must-claim="any"/>
    </variant>
    <player name="Red"/>
    <player name="Blue"/>
    <moves first="1">
      <comment>From the club</comment>
      <line at="a1-b1"/>
      <line at="b1-c1"/>
      <line at="a3-b3">
        <comment>Quiet.</comment>
      </line>
      <line at="b3-c3"/>
      <line at="a1-a2"/>
    </moves>
  </game>
  <game format="1" title="Two chains">
    <variant name="Classic">
      <description>The pencil-and-paper game: no cards and no luck, only chains to count and boxes to sacrifice.</description>
      <board columns="4" rows="3" start="empty"/>
      <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
      <rules players="2" teams="off" deal="0" table="0" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="on" must-claim="any"/>
    </variant>
    <player name="Red"/>
    <player name="Blue"/>
    <moves first="1">
      <line at="a1-b1"/>
      <line at="b1-c1"/>
      <line at="c1-d1"/>
      <line at="a2-b2"/>
      <line at="b2-c2"/>
      <line at="c2-d2"/>
      <line at="a3-b3"/>
      <line at="b3-c3"/>
      <line at="c3-d3"/>
      <line at="a1-a2">
        <comment>Keep control.</comment>
      </line>
    </moves>
    <as-puzzle after="10" check="solver" turns="1"/>
  </game>
  <game format="1" title="Far apart">
    <variant name="Classic">
      <description>The pencil-and-paper game: no cards and no luck, only chains to count and boxes to sacrifice.</description>
      <board columns="6" rows="6" start="empty"/>
      <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
      <rules players="2" teams="off" deal="0" table="0" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="on" must-claim="any"/>
    </variant>
    <player name="Red"/>
    <player name="Blue"/>
    <moves first="1">
      <line at="a1-b1"/>
      <line at="e6-f6">
        <variation>
          <line at="a1-a2">
            <comment>Too close.</comment>
          </line>
        </variation>
      </line>
    </moves>
    <as-puzzle after="1" check="line"/>
  </game>
</study>
