<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/variants">
    <file>standard.dcbv</file>
    <file>close-call.dcbv</file>
    <file>trio.dcbv</file>
    <file>balanced.dcbv</file>
    <file>as-written.dcbv</file>
    <file>forfeit.dcbv</file>
    <file>classic.dcbv</file>
    <file>sacrifice.dcbv</file>
    <file>open-boxes.dcbv</file>
    <file>line-ownership.dcbv</file>
    <file>equal-forces.dcbv</file>
    <file>quick.dcbv</file>
    <file>misere.dcbv</file>
    <file>treasure.dcbv</file>
    <file>draft.dcbv</file>
    <file>tricks.dcbv</file>
    <file>three-players.dcbv</file>
    <file>partners.dcbv</file>
    <file>party.dcbv</file>
    <file>courtyard.dcbv</file>
  </gresource>
</gresources>
