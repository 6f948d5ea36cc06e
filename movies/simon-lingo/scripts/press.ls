-- What a light feels like under the hand. It comes before Light, and its glow is ten channels on.

property pIsHeld

on beginSprite me
  sprite(me.spriteNum).cursor = 280
end

on endSprite me
  sprite(me.spriteNum).cursor = 0
  me.mouseLeave()
end

on mouseEnter me
  sendSprite(me.spriteNum + 10, #hover, externalParamValue("touch") <> "true")
end

on mouseLeave me
  sendSprite(me.spriteNum + 10, #hover, FALSE)
end

-- A light that is still held is let go first, so that lights count in the order of their presses.
on mouseDown me
  sendAllSprites(#letGo)
  if the frameLabel = "repeat" then
    pIsHeld = TRUE
  else
    stopEvent
  end if
end

on letGo me
  if pIsHeld then sendSprite(me.spriteNum, #mouseUp)
end

on mouseUp me
  if pIsHeld then sendAllSprites(#lightPressed, me.spriteNum)
  pIsHeld = FALSE
end

on mouseUpOutside me
  pIsHeld = FALSE
end
