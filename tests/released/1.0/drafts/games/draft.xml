<?xml version="1.0" encoding="UTF-8"?>
<game format="1">
  <variant name="">
    <board columns="4" rows="4" start="empty"/>
    <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
    <rules players="2" teams="off" deal="6" table="3" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="off" must-claim="any"/>
  </variant>
  <player name="Red">
    <deal>north vertical force east south force</deal>
    <reveal>north vertical force</reveal>
    <queue>south east force</queue>
  </player>
  <player name="Blue">
    <deal>west horizontal virgin north south east</deal>
    <reveal>west horizontal virgin</reveal>
    <queue>east south</queue>
  </player>
  <moves first="1">
    <line at="a1-b1"/>
    <line at="c4-d4"/>
    <play table="west"/>
    <refill card="north"/>
    <line at="a1-a2"/>
  </moves>
</game>
