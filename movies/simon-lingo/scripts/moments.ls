-- Marks a won round, a miss and a new best. Its sprite is a line of text, and the next is a halo round the stage.

global gPattern

property pLastMarker, pBestBefore
property pRight -- how many lights of this turn were right

on beginSprite me
  pLastMarker = "start"
  pBestBefore = bestScore()
  pRight = 0
end

on lightPressed me, light
  if light = me.wantedLight() then pRight = pRight + 1
end

on wantedLight me
  return gPattern[min(pRight + 1, gPattern.count)]
end

on enterFrame me
  if the frameLabel = pLastMarker then exit
  cameFrom = pLastMarker
  pLastMarker = the frameLabel
  if pLastMarker = "end" then
    me.showMiss()
  else if pLastMarker = "repeat" then
    sendAllSprites(#turnBegins)
  else if pLastMarker = "play" then
    pRight = 0
    if cameFrom = "repeat" then
      me.showWin(gPattern.count - 1)
    else
      pBestBefore = bestScore()
      sendAllSprites(#putOut)
    end if
  end if
end

on showWin me, points
  if pBestBefore > 0 and points = pBestBefore + 1 then
    me.say("New best!")
    me.celebrate("best")
  else
    me.say("Well done")
    me.celebrate("won")
  end if
end

on showMiss me
  me.say(EMPTY)
  sendSprite(me.wantedLight() + 10, #flash, 1800, 900)
  news = "It was" && sprite(me.wantedLight()).accessibleLabel & "."
  if gPattern.count - 1 > pBestBefore then
    sprite(6).member = member("new best")
    me.showHalo("best")
    announce news && "New best!"
  else
    me.showHalo("miss")
    announce news
  end if
end

on celebrate me, occasion
  me.showHalo(occasion)
  puppetSound 2, occasion && "sound"
end

on showHalo me, occasion
  sprite(me.spriteNum + 1).member = member("halo" && occasion)
  sendSprite(me.spriteNum + 1, #flash, 200, 500)
end

on say me, message
  member("cheer").text = message
  sendSprite(me.spriteNum, #flash, 500, 250)
end
