-- ms: 1500
-- input: 100 move 15 15
-- input: 250 down 15 15
-- input: 260 up 80 80
-- input: 400 rightclick 15 15
-- input: 500 keydown shift
-- input: 600 key a
-- input: 700 click 15 15
global gSeen

on once name
  if not gSeen.getOne(name) then put name
  gSeen.add(name)
end

on prepareMovie
  gSeen = []
  (the actorList).add(new(script("Actor")))
  the mouseDownScript = "primaryDown"
  the mouseUpScript = "once(#primaryUp)"
  the keyDownScript = "dontPassEvent"
  the keyUpScript = "once(#primaryKeyUp)"
  alarm = timeout("alarm").new(900, #ring)
  put alarm.period && alarm.timeoutHandler && voidP(alarm.target) && the timeoutList.count -- expect: "900 ring 1 1"
                                                                        -- expect: #beginSprite
                                                                        -- expect: #stepFrame
                                                                        -- expect: #prepareFrame
                                                                        -- expect: #enterFrame
                                                                        -- expect: #idle
                                                                        -- expect: #exitFrame
                                                                        -- expect: #mouseEnter
                                                                        -- expect: #mouseWithin
                                                                        -- expect: "1 point(15, 15) 0 1 1 box"
                                                                        -- expect: #mouseDown
                                                                        -- expect: #mouseLeave
                                                                        -- expect: #mouseUpOutside
                                                                        -- expect: #primaryUp
                                                                        -- expect: #rightMouseDown
                                                                        -- expect: #rightMouseUp
                                                                        -- expect: #primaryKeyUp
                                                                        -- expect: "a 0 1 0 0 0 0"
                                                                        -- expect: "1 point(15, 15) 1 1 1 box"
                                                                        -- expect: #mouseUp
                                                                        -- expect: "15 15 point(15, 15) 12 12 12 18"
                                                                        -- expect: #endSprite
end

on primaryDown
  put the clickOn && the clickLoc && the doubleClick && the stillDown && rollOver(1) && the mouseMember.name
end

on idle
  once(#idle)
end

on keyDown
  put "the primary handler keeps this"
end

on keyUp
  put the key && the keyCode && the shiftDown && the commandDown && the controlDown && the optionDown && keyPressed("a")
end

on ring alarm
  put the mouseH && the mouseV && the mouseLoc && the lastClick && the lastEvent && the lastRoll - 18 && the lastKey
  alarm.forget()
  flushInputEvents
  cursor 280
  halt
end

-- parentScript: Actor
on stepFrame me
  once(#stepFrame)
end

-- behavior: Listener
property pWord

on getPropertyDescriptionList me
  return [#pWord: [#default: #beginSprite]]
end

on beginSprite me
  once(pWord)
end

on prepareFrame me
  once(#prepareFrame)
end

on enterFrame me
  once(#enterFrame)
end

on exitFrame me
  once(#exitFrame)
end

on mouseEnter me
  once(#mouseEnter)
end

on mouseWithin me
  once(#mouseWithin)
end

on mouseLeave me
  once(#mouseLeave)
end

on mouseDown me
  once(#mouseDown)
end

on mouseUp me
  once(#mouseUp)
  stopEvent
end

on mouseUpOutside me
  once(#mouseUpOutside)
end

on rightMouseDown me
  once(#rightMouseDown)
end

on rightMouseUp me
  once(#rightMouseUp)
end

on endSprite me
  once(#endSprite)
end
