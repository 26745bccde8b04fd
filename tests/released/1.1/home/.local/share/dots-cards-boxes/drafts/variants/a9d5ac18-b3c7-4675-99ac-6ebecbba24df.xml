<?xml version="1.0" encoding="UTF-8"?>
<variant format="1" name="Half Done">
  <board columns="7" rows="4" start="empty"/>
  <deck north="5" south="5" east="5" west="5" horizontal="5" vertical="5" virgin="5" join-opponent="0" join-own="0" force="7"/>
  <rules players="2" teams="off" deal="6" table="3" max-play="3" dealing="random" refill="after-play" draw="off" side="half" surrender="offer-or-complete" backup="always" duration="line" open-boxes="restricted" sacrifice="off" must-claim="any"/>
</variant>
