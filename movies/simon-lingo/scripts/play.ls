-- The play frame: adds a light to the pattern, then shows the whole pattern.

global gPattern

property pPause -- milliseconds before the first light, set in the score
property pNextTime, pNextToShow

-- Each return to this frame makes a new instance, so this runs once a round.
on beginSprite me
  add gPattern, random(3)
  member("round").text = "Round" && gPattern.count
  pNextToShow = 1
  pNextTime = the milliseconds + pPause
end

-- It never waits. It looks at the clock once a frame, and acts when the time has come.
on exitFrame me
  if the milliseconds >= pNextTime then
    light = sprite(gPattern[pNextToShow])
    lightName = light.member.name
    if word 2 of lightName = "on" then
      put "off" into word 2 of lightName
      light.member = member(lightName)
      pNextToShow = pNextToShow + 1
    else
      put "on" into word 2 of lightName
      light.member = member(lightName)
      puppetSound word 1 of lightName && "sound"
      announce light.accessibleLabel
    end if
    pNextTime = the milliseconds + 500
  end if

  if pNextToShow > gPattern.count then
    go to frame "repeat"
  else
    go to the frame
  end if
end
