-- Shows a sprite in full for a while, then fades it to the blend that it rests at.

property pRest, pGoneAt, pFadeTime

on beginSprite me
  pRest = 0
  pGoneAt = 0
  pFadeTime = 1
end

on restAt me, amount
  pRest = amount
  me.show()
end

on flash me, holdTime, fadeTime
  pGoneAt = the milliseconds + holdTime + fadeTime
  pFadeTime = fadeTime
  if getPos(the actorList, me) = 0 then add the actorList, me
  me.show()
end

on putOut me
  pGoneAt = 0
  me.show()
end

-- It is an actor only while it fades, so that it is not in every frame's messages.
on stepFrame me
  me.show()
  if the milliseconds >= pGoneAt then deleteOne the actorList, me
end

on show me
  timeLeft = min(max(0, pGoneAt - the milliseconds), pFadeTime)
  sprite(me.spriteNum).blend = max(pRest, 100 * timeLeft / pFadeTime)
end
