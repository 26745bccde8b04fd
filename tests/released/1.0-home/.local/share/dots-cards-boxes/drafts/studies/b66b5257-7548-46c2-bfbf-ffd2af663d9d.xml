<?xml version="1.0" encoding="UTF-8"?>
<game format="1" date="2027-01-01" seed="5691115759289036">
  <variant name="Café &amp; Moat">
    <board columns="3" rows="4" start="empty"/>
    <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="4"/>
    <rules players="2" teams="off" deal="10" table="3" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="off" must-claim="any"/>
    <card id="card" name="Moat" count="3">b2-c2 b3-c3 b2-b3 c2-c3</card>
  </variant>
  <player name="Red">
    <deal>east vertical south virgin west north west card horizontal east</deal>
    <reveal>north south card</reveal>
    <queue>vertical east</queue>
  </player>
  <player name="Blue">
    <deal>horizontal west east north west force east east horizontal virgin</deal>
    <reveal>north east horizontal</reveal>
    <queue>horizontal force</queue>
  </player>
  <moves first="2">
    <line at="a1-b1"/>
    <line at="b1-c1">
      <comment>Not saved yet</comment>
    </line>
    <play table="north"/>
    <refill card="west"/>
    <line at="a1-a2"/>
    <play table="north"/>
    <refill card="west"/>
    <line at="b1-b2"/>
    <play table="south"/>
    <refill card="virgin"/>
    <line at="a2-b2"/>
    <line at="c1-c2"/>
    <play table="east"/>
    <refill card="east"/>
    <line at="b2-c2"/>
    <line at="a2-a3"/>
    <play table="card"/>
    <refill card="horizontal"/>
    <line at="b2-b3"/>
    <play table="horizontal"/>
    <refill card="virgin"/>
    <line at="a3-b3"/>
    <line at="c2-c3"/>
    <play table="west"/>
    <refill card="east"/>
    <line at="b3-c3"/>
    <line at="a3-a4"/>
    <play table="west"/>
    <refill card="east"/>
    <line at="b3-b4"/>
    <play table="virgin"/>
    <refill card="west"/>
    <line at="a4-b4"/>
    <line at="c3-c4"/>
    <play table="east"/>
    <refill card="west"/>
    <line at="b4-c4"/>
  </moves>
</game>
