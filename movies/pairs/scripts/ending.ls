-- The won frame: shows every card, and keeps the best score.

global gTable

on beginSprite me
  repeat with channel = 1 to 16
    sprite(channel).blend = 100
  end repeat
  puppetSound "won sound"
  turns = gTable.pTally[#turns]
  best = integer(getPref("best"))
  if not integerP(best) then best = 0
  if best > 0 and best <= turns then
    put "Best:" && best && "turns" into field "best"
  else
    setPref "best", string(turns)
    put "New best!" into field "best"
  end if
end
