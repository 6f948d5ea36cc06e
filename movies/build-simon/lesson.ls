-- How the lesson checks each step. It watches the movie as a player would, so any scripts that behave will do.

global gShown -- the lights that were last shown

-- Playing

on quoted text
  return QUOTE & text & QUOTE
end

on frameOf markerName
  return ask("label(" & quoted(markerName) & ")")
end

on isAt markerName
  return ask("the frame") = frameOf(markerName)
end

on nameOf channel
  return string(ask("sprite(" & channel & ").member.name"))
end

-- It clicks first, in case the scripts are there already and need a game to have begun.
on askIn markerName, expression
  newRun
  act "click 2 2"
  tellMovie "go to frame" && quoted(markerName) & RETURN & "gAnswer =" && expression
  return ask("gAnswer")
end

on clickStage
  act "click 2 2"
  letPass 40
end

on tap channel
  letPass 100
  act "down sprite" && channel
  letPass 100
  act "up sprite" && channel
end

on watchRound
  waitUntil "the frame <>" && frameOf("play"), "The play frame never ends. After the pattern, it should go to" && quoted("repeat") & "."
  gShown = []
  repeat with change in seen("member")
    if change[#frame] = frameOf("play") and word 2 of change[#member] = "on" then gShown.add(change[#channel])
  end repeat
  if gShown.count = 0 then refuse "No light was shown in the play frame."
end

on startGame seed
  newRun seed
  letPass 200
  act "click 2 2"
  watchRound
end

-- With `byMessage`, it stands in for lights that take no clicks yet.
on answer light, byMessage
  if byMessage then
    tellMovie "sendSprite(0, #clickSprite," && light & ")"
  else
    tap light
  end if
end

on winRound byMessage
  pattern = gShown.duplicate()
  repeat with light in pattern
    if not isAt("repeat") then refuse "The movie left the repeat frame before the whole pattern had been given."
    answer light, byMessage
  end repeat
  if not isAt("play") then refuse "The right answer to round" && pattern.count && "did not lead back to" && quoted("play") & "."
  watchRound
  pattern.add(gShown.getLast())
  if gShown <> pattern then refuse "Round" && pattern.count && "showed" && gShown & ". Each round should add one light to the last."
end

on lose byMessage
  answer (gShown[1] mod 3) + 1, byMessage
  if not isAt("end") then refuse "A wrong light did not lead to" && quoted("end") & "."
end

-- Checking

on checkMarkers
  before = 0
  repeat with markerName in ["start", "play", "repeat", "end"]
    at = frameOf(markerName)
    if not at then refuse "There is no marker" && quoted(markerName) & "."
    if before = 0 and at <> 1 then refuse "The movie begins in frame 1, so" && quoted("start") && "goes there."
    if at <= before then refuse "The markers go in this order: start, play, repeat, end."
    before = at
  end repeat
end

on checkLights
  repeat with markerName in ["play", "repeat"]
    places = []
    repeat with channel = 1 to 3
      wanted = "light" & char channel of "ABC" && "off"
      light = "sprite(" & channel & ")"
      if askIn(markerName, light & ".memberNum") = 0 then refuse "Channel" && channel && "is empty in the" && markerName && "frame."
      if askIn(markerName, light & ".member.name") <> wanted then refuse "Sprite" && channel && "should show" && quoted(wanted) & "."
      place = askIn(markerName, light & ".loc")
      if not inside(place, rect(0, 0, 500, 300)) then refuse "Sprite" && channel && "is off the stage."
      repeat with other in places
        if abs(other[1] - place[1]) < 100 and abs(other[2] - place[2]) < 100 then refuse "Sprite" && channel && "covers another light. Move them apart."
      end repeat
      places.add(place)
    end repeat
  end repeat
end

on checkField fieldName, markerName
  if not (ask("the number of member" && quoted(fieldName)) > 0) then refuse "There is no member named" && quoted(fieldName) & "."
  if not [#field, #text].getOne(ask("member(" & quoted(fieldName) & ").type")) then refuse quoted(fieldName) && "is not a field."
  askIn markerName, "0"
  repeat with channel = 1 to 20
    if ask("sprite(" & channel & ").memberNum") and nameOf(channel) = fieldName then exit
  end repeat
  refuse quoted(fieldName) && "is not on the stage in the" && markerName && "frame."
end

on checkStart
  letPass 2000
  if not isAt("start") then refuse "The playhead did not stay in the start frame."
  act "click 2 2"
  if not isAt("play") then refuse "A click did not lead to" && quoted("play") & "."
  repeat with position = 1 to ask("(the globals).count")
    if ask("(the globals)[" & position & "]") = [] or ask("(the globals)[" & position & "].count") = 1 then exit
  end repeat
  refuse "The click should begin the pattern as an empty list, in a global."
end

on checkPlay
  firsts = []
  repeat with seed = 1 to 12
    startGame seed
    if gShown.count <> 1 then refuse "The first round showed" && gShown.count && "lights, and should show one."
    if not isAt("repeat") then refuse "After the pattern, the movie should go to" && quoted("repeat") & "."
    if word 2 of nameOf(gShown[1]) <> "off" then refuse "The light was left on."
    if seen("sound").count = 0 then refuse "The light made no sound."
    if not firsts.getOne(gShown[1]) then firsts.add(gShown[1])
  end repeat
  if firsts.count <> 3 then refuse "In twelve games, the first light was only ever one of" && firsts & "."
end

on checkRepeat
  startGame 1
  letPass 2000
  if not isAt("repeat") then refuse "The playhead did not wait in the repeat frame."
  repeat with round = 1 to 3
    winRound TRUE
  end repeat
  lose TRUE
  shown = ask("member(" & quoted("score") & ").text")
  if not (shown contains "3") then refuse "After three rounds won, the score field reads" && quoted(shown) & "."
end

on checkClicks
  repeat with light = 1 to 3
    newRun
    letPass 200
    act "click 2 2"
    act "down sprite" && light
    if word 2 of nameOf(light) = "on" and seen("sound").count then refuse "Sprite" && light && "takes clicks in the play frame too. Split its span, and take the behaviour off the first part."
    act "cancel"
    watchRound
    seen "sound"
    act "down sprite" && light
    if word 2 of nameOf(light) <> "on" then refuse "Sprite" && light && "does not light when it is pressed in the repeat frame."
    if seen("sound").count = 0 then refuse "Sprite" && light && "makes no sound when it is pressed."
  end repeat
  startGame 1
  winRound FALSE
  winRound FALSE
  lose FALSE
end

on checkEnd
  startGame 1
  lose FALSE
  seen "stop"
  letPass 2000
  if not isAt("end") or seen("stop").count then refuse "The playhead did not wait in the end frame."
  clickStage
  if not isAt("start") then refuse "A click in the end frame did not lead back to" && quoted("start") & "."
end

on checkGame
  checkEnd
  act "click 2 2"
  watchRound
  if gShown.count <> 1 then refuse "A second game began with" && gShown.count && "lights, and should begin with one."
  repeat with round = 1 to 5
    winRound FALSE
  end repeat
end
