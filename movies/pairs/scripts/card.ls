-- One card on the table.

property pSprite
property pFace -- the name of its picture
property pState -- #down, #up or #matched

on new me, channel, face
  pSprite = sprite(channel)
  pFace = face
  me.lay(#down)
  return me
end

on lay me, state
  pState = state
  if state = #down then
    pSprite.member = member("card back")
    pSprite.accessibleLabel = "Card" && pSprite.spriteNum
  else
    pSprite.member = member(pFace)
    pSprite.accessibleLabel = pFace
  end if
  pSprite.blend = 100
  if state = #matched then pSprite.blend = 45
end

on isFaceDown me
  return pState = #down
end

on matches me, other
  return pFace = other.pFace
end
