-- How the lesson plays Simon, and checks each exercise.

global gShown -- the lights that were last shown

-- Playing

on isAt markerName
  return ask("the frameLabel") = markerName
end

on waitFor markerName
  waitUntil "the frameLabel =" && QUOTE & markerName & QUOTE, "The movie never came to" && QUOTE & markerName & QUOTE & "."
end

on tap channel
  letPass 300
  act "down sprite" && channel
  letPass 200
  act "up sprite" && channel
end

on slideOff channel
  letPass 300
  act "down sprite" && channel
  letPass 200
  act "up 5 440"
  letPass 200
end

on isLit channel
  return word 2 of ask("sprite(" & channel & ").member.name") = "on"
end

-- A light that is not the pattern's first.
on wrongLight
  return (gShown[1] mod 3) + 1
end

-- It watches the lights, as a person does.
on watchRound
  waitFor "repeat"
  gShown = []
  repeat with change in seen("member")
    if change[#frame] = 2 and word 2 of change[#member] = "on" then gShown.add(change[#channel])
  end repeat
  if gShown.count = 0 then refuse "No light was shown."
end

on winRound
  pattern = gShown.duplicate()
  repeat with light in pattern
    tap light
  end repeat
  if isAt("end") then refuse "The game ended in round" && pattern.count & ", although every click was right."
  if not isAt("play") then refuse "Round" && pattern.count && "did not end, although every click was right."
  watchRound
  wanted = pattern.duplicate()
  wanted.add(gShown.getLast())
  if gShown <> wanted then refuse "After" && pattern && "came" && gShown & ". Each round should add one light."
end

-- From the start frame or the end frame, where sprite 5 is the button.
on playToRound wanted
  tap 5
  watchRound
  repeat with won = 1 to wanted - 1
    winRound
  end repeat
end

-- Long games are not watched: each round is cut short, and answered from gPattern.
on skipRound
  tellMovie "go to frame 3"
  tellMovie "go to frame 2"
end

on hurryRound
  tellMovie "go to frame 3"
  repeat with light in ask("gPattern")
    act "click sprite" && light
  end repeat
  if not isAt("play") then refuse "A round was not won, although every click was right."
end

on longPattern rounds
  tellMovie "go to frame 2"
  -- It is far quicker to begin the play frame's script again, if that is where the light is added.
  repeat with aRound in ["sendSprite 0, #beginSprite", "go 3" & RETURN & "go 2"]
    tellMovie "repeat with n = gPattern.count + 1 to" && rounds & RETURN & aRound & RETURN & "end repeat"
  end repeat
  if ask("gPattern.count") <> rounds then refuse "Each round should add one light."
  return ask("gPattern")
end

-- A slip to mend

on checkSlidingOff
  playToRound 1
  repeat with light = 1 to 3
    slideOff light
    if isLit(light) then refuse "I pressed light" && light && "and let go somewhere else, and it is still lit."
    if not isAt("repeat") then refuse "Letting go somewhere else counted as a click. It should not."
    act "down 5 440"
    act "up sprite" && light
    if not isAt("repeat") then refuse "Light" && light && "looks dark, but still takes itself to be pressed."
    act "down sprite" && light
    if not isLit(light) then refuse "Light" && light && "no longer comes on when it is pressed."
    act "up 5 440"
    if word 1 of ask("sprite(" & light & ").member.name") <> "light" & char light of "ABC" then
      refuse "Light" && light && "has turned into another one."
    end if
  end repeat
  winRound
end

-- Speed up

-- How long each of the first lights of a round that has just begun is lit. While one is, a fast tempo makes the clock exact.
on litFor lights
  seen "member"
  changes = []
  isFast = FALSE
  repeat with waited = 1 to 200 * lights
    if isFast <> changes.count mod 2 then
      isFast = not isFast
      tellMovie "puppetTempo" && 500 * isFast
    end if
    letPass 50
    repeat with change in seen("member")
      if change[#frame] = 2 and change[#member] starts "light" then changes.add(change[#t])
    end repeat
    if changes.count >= 2 * lights or not isAt("play") then exit repeat
  end repeat
  tellMovie "puppetTempo 0"
  if changes.count < 2 * lights then refuse "In round" && ask("gPattern.count") && "not every light came on and went off."
  times = []
  repeat with light = 1 to lights
    times.add(changes[2 * light] - changes[2 * light - 1])
  end repeat
  if min(times) < 100 then
    refuse "In round" && ask("gPattern.count") && "a light is lit for" && min(times) && "ms, too short to see."
  end if
  return max(times)
end

on checkSpeed
  playToRound 2
  newRun 1
  tap 5
  opening = litFor(1)
  previous = opening
  repeat with reached = 2 to 300
    if reached <= 45 then
      hurryRound
    else
      skipRound
    end if
    if [2, 3, 8, 20, 45, 300].getPos(reached) > 0 then
      -- The longest rounds are watched only at their start.
      lights = reached
      if reached > 20 then lights = 2
      lit = litFor(lights)
      saying = "A light is lit for" && lit && "ms in round" && reached & ", and for" && previous && "ms before that."
      if reached <= 3 and lit > previous - 8 then refuse saying && "It should be clearly shorter."
      if lit > previous + 2 then refuse saying && "It should not slow down."
      previous = lit
    end if
  end repeat
  tellMovie "go to frame 4"
  tap 5
  again = litFor(1)
  if abs(again - opening) > 2 then refuse "The first game began at" && opening && "ms, but the next at" && again & "."
end

-- No light twice

on checkNoLightTwice
  repeat with seed = 1 to 6
    newRun seed * 101
    playToRound 2
    refuseRepeats longPattern(6)
  end repeat
  pattern = longPattern(200)
  refuseRepeats pattern
  if variety(pattern) < 40 then refuse "No light comes twice, but the pattern is no longer random."
end

-- A pattern that goes by a rule has few different runs of five lights.
on variety pattern
  runs = []
  repeat with i = 5 to pattern.count
    five = pattern[i - 4] & pattern[i - 3] & pattern[i - 2] & pattern[i - 1] & pattern[i]
    if runs.getPos(five) = 0 then runs.add(five)
  end repeat
  return runs.count
end

on refuseRepeats pattern
  repeat with i = 2 to pattern.count
    if [1, 2, 3, 9].getPos(pattern[i]) = 0 then refuse "The pattern has" && pattern[i] & ", which is not a light."
    if pattern[i] = pattern[i - 1] then refuse "In round" && i && "of one game, light" && pattern[i] && "came twice in a row."
  end repeat
end

-- A second chance

on miss light
  tap light
  letPass 500
  if not isAt("end") then waitFor "repeat"
  seen "member"
end

on checkSecondChance
  -- Each game has the round of its first miss, and of its second.
  repeat with game in [[1, 1], [1, 2], [2, 2], [3, 4], [2, 5]]
    playToRound game[1]
    miss wrongLight()
    if isAt("end") then refuse "The first wrong click of a game, in round" && game[1] & ", ended it."
    if ask("gPattern") <> gShown then refuse "A wrong click changed the pattern. The player should try the same one again."
    repeat with won = game[1] to game[2] - 1
      winRound
    end repeat
    miss wrongLight()
    if not isAt("end") then
      refuse "After a wrong click in round" && game[1] & ", a second one in round" && game[2] && "was forgiven too."
    end if
  end repeat
  playToRound 3
  tap gShown[1]
  miss (gShown[2] mod 3) + 1
  if isAt("end") then refuse "The first wrong click of a game ended it, when it came after a right one."
end

-- A fourth light

on checkFourthLight
  playToRound 1
  repeat while gShown.getPos(9) = 0 and gShown.count < 25
    winRound
  end repeat
  if gShown.getPos(9) = 0 then refuse "In 25 rounds the fourth light never came on."
  if not ask("sprite(9).visible") then refuse "The pattern has the fourth light, but it cannot be seen on the player's turn."
  winRound
  hurryRound
  if not ask("sprite(9).visible") then refuse "The fourth light cannot be seen while the pattern plays."
  pattern = longPattern(300)
  refuseUneven pattern, 32
  if variety(pattern) < 100 then refuse "Each light comes up, but the pattern is no longer random."
  refuseUneven longPattern(4000), 110
end

-- Chance alone keeps each light's count well within `leeway` of a quarter.
on refuseUneven pattern, leeway
  counts = [1: 0, 2: 0, 3: 0, 9: 0]
  repeat with light in pattern
    if voidP(counts.getaProp(light)) then refuse "The pattern has" && light & ", which is not a light."
    counts.setProp(light, counts.getProp(light) + 1)
  end repeat
  if max(counts) > pattern.count / 4 + leeway or min(counts) < pattern.count / 4 - leeway then
    refuse "In" && pattern.count && "rounds the lights came up this often:" && counts & ". Each should be as likely as the others."
  end if
end
