-- A lit picture that lies over the light ten channels back, and shows as much as Fade lets it.

on hover me, isOver
  sendSprite(me.spriteNum, #restAt, 16 * isOver)
end

-- A tap can be over before the stage is next drawn.
on lightPressed me, light
  if light = me.spriteNum - 10 then sendSprite(me.spriteNum, #flash, 80, 160)
end
