<?xml version="1.0" encoding="UTF-8"?>
<game format="1" date="2027-01-01" seed="5961094091281337">
  <variant name="Standard">
    <description>Draw a line, then play cards that limit where your opponent may draw. Learn the game here. Whoever is dealt more Forces usually wins by far; Close Call is more even.</description>
    <board columns="6" rows="6" start="empty"/>
    <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
    <rules players="2" teams="off" deal="10" table="3" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="off" must-claim="any"/>
  </variant>
  <player name="Zoë">
    <deal>north south west east north west virgin virgin horizontal south</deal>
    <reveal>north east west</reveal>
    <queue>west south south virgin north horizontal virgin</queue>
  </player>
  <player name="Max">
    <deal>vertical east force virgin vertical west force west east vertical</deal>
    <reveal>east west west</reveal>
    <queue>east vertical virgin vertical vertical force force</queue>
  </player>
  <play-options preview="off" time-left="1499.566 1499.293" minutes="25 25"/>
  <match-play kind="best-of" length="3"/>
  <moves first="2">
    <position>
      <head-start seat="1" points="2"/>
    </position>
    <line at="a1-b1"/>
    <line at="a3-b3"/>
    <pass/>
  </moves>
</game>
