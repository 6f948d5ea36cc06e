-- A light that can be clicked. The score attaches it in the repeat frame only.

property pName -- "lightA off" or "lightA on"

on beginSprite me
  pName = sprite(me.spriteNum).member.name
end

on mouseDown me
  me.turn("on")
  puppetSound word 1 of pName && "sound"
end

on mouseUp me
  -- A press that began somewhere else can end here too.
  if word 2 of pName = "off" then exit
  me.turn("off")
  sendSprite(0, #clickSprite, me.spriteNum)
end

on mouseUpOutside me
  me.turn("off")
end

-- Swapping the second word of the name gives the other picture.
on turn me, state
  put state into word 2 of pName
  sprite(me.spriteNum).member = member(pName)
end
