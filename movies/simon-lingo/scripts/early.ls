-- Lies unseen behind the light twenty channels back, and so gets its presses while the pattern plays.

global gPattern

property pCountsUntil

on beginSprite me
  sprite(me.spriteNum).locZ = 0
  pCountsUntil = 0
end

on mouseDown me
  if the frameLabel <> "play" then exit
  pCountsUntil = the milliseconds + 250
  sendAllSprites(#say, "Wait for your turn")
end

-- The right light, pressed just too soon, counts as the turn begins.
on turnBegins me
  if the milliseconds >= pCountsUntil then exit
  pCountsUntil = 0
  light = me.spriteNum - 20
  if light <> gPattern[1] then exit
  sendAllSprites(#say, EMPTY)
  sendSprite(light, #mouseDown)
  sendSprite(light, #mouseUp)
end
