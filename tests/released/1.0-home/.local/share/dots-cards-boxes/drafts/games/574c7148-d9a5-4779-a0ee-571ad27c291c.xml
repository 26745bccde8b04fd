<?xml version="1.0" encoding="UTF-8"?>
<game format="1" date="2027-01-01" seed="6549362002178532">
  <variant name="Standard">
    <description>Draw a line, then play cards that limit where your opponent may draw. Two Forces make them give a box away. Start here.</description>
    <board columns="6" rows="6" start="empty"/>
    <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
    <rules players="2" teams="off" deal="10" table="3" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="off" must-claim="any"/>
  </variant>
  <player name="Zoë">
    <deal>virgin south west horizontal vertical east north vertical virgin east</deal>
    <reveal>north east west</reveal>
    <queue>east vertical virgin south vertical virgin horizontal</queue>
  </player>
  <player name="Max">
    <deal>virgin north horizontal vertical south west force vertical force virgin</deal>
    <reveal>north south west</reveal>
    <queue>vertical virgin vertical virgin horizontal force force</queue>
  </player>
  <moves first="1">
    <line at="a1-b1"/>
    <line at="a3-b3"/>
  </moves>
</game>
