<?xml version="1.0" encoding="UTF-8"?>
<game format="1" date="2027-01-01" seed="3605474655717949">
  <variant name="Café &amp; Moat">
    <board columns="3" rows="4" start="empty"/>
    <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
    <rules players="2" teams="off" deal="10" table="3" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="off" must-claim="any"/>
    <card id="moat" name="Moat" count="3" if="join-last not-like-last" colour="pink"/>
  </variant>
  <player name="Red">
    <deal>vertical south virgin force west east force east horizontal vertical</deal>
    <reveal>south horizontal vertical</reveal>
    <queue>force force</queue>
  </player>
  <player name="Blue">
    <deal>north virgin horizontal virgin east south south force south force</deal>
    <reveal>north south virgin</reveal>
    <queue>force force</queue>
  </player>
  <play-options preview="off"/>
  <moves first="1">
    <line at="a1-b1"/>
    <line at="b1-c1"/>
    <play table="north">
      <comment>Not saved yet</comment>
    </play>
    <refill card="virgin"/>
    <line at="a1-a2"/>
    <play table="south"/>
    <refill card="east"/>
    <line at="a3-b3"/>
    <play table="south"/>
    <refill card="east"/>
    <line at="b3-c3"/>
    <play table="horizontal"/>
    <refill card="vertical"/>
    <line at="a2-b2"/>
    <play table="virgin"/>
    <refill card="south"/>
    <line at="b1-b2"/>
    <line at="c1-c2"/>
    <play table="vertical"/>
    <refill card="west"/>
    <line at="b2-c2"/>
    <line at="a2-a3"/>
    <play table="virgin"/>
    <refill card="south"/>
    <line at="b2-b3"/>
    <line at="c2-c3"/>
    <line at="a3-a4"/>
    <play table="east"/>
    <refill card="virgin"/>
    <line at="b3-b4"/>
    <play table="east"/>
    <refill card="horizontal"/>
    <line at="a4-b4"/>
    <line at="c3-c4"/>
    <play table="vertical"/>
    <refill card="east"/>
    <line at="b4-c4"/>
  </moves>
</game>
