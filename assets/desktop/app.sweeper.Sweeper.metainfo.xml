<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.sweeper.Sweeper</id>
  <name>Sweeper</name>
  <summary>Clear the board without setting off a mine</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Sweeper is classic Minesweeper with arcade feel, for a mouse, a finger, one hand on the keys,
      or a gamepad. It saves every move, so you can leave at any instant.
    </p>
    <p>Beyond the classic game, it has:</p>
    <ul>
      <li>Arcade, a run with doors, perks and bosses</li>
      <li>Duel, a hunt for the mines against a friend or the computer</li>
      <li>Boards that need no guess, and a daily board</li>
      <li>Lessons, and hints that draw their proof</li>
      <li>The rules, figures and replay files of competitive play</li>
    </ul>
  </description>
  <launchable type="desktop-id">sweeper.desktop</launchable>
  <provides>
    <mediatype>application/x-minesweeper-replay</mediatype>
    <mediatype>application/x-minesweeper-board</mediatype>
    <mediatype>application/x-minesweeper-position</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
