-- The repeat frame: checks each click against the pattern.

global gPattern

property pNextToClick

on beginSprite me
  pNextToClick = 1
end

-- Sent by a light, with the number of its sprite.
on clickSprite me, light
  if light <> gPattern[pNextToClick] then
    member("score").text = "Score:" && gPattern.count - 1
    puppetSound "miss sound"
    go to frame "end"
  else if pNextToClick = gPattern.count then
    keepBest gPattern.count
    go to frame "play"
  else
    pNextToClick = pNextToClick + 1
  end if
end

on exitFrame me
  go to the frame
end
