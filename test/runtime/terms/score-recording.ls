-- ms: 600
on startMovie
  beginRecording
    the frameLabel = "first"
    sprite(3).member = "dot"
    sprite(3).loc = point(5, 6)
    updateFrame
    sprite(3).member = "story"
    the frameTempo = 20
    the frameTransition = member("wipe")
    the framePalette = member("reds").number
    duplicateFrame
    insertFrame
    clearFrame
    updateFrame
  endRecording
  put the lastFrame && label("first")                                   -- expect: "5 1"
  go 1
  put sprite(3).member.name && sprite(3).loc                            -- expect: "dot point(5, 6)"
  go 3
  put sprite(3).member.name && the frameTempo                           -- expect: "story 20"
  go 2
  put the frameTransition && member(the framePalette).name              -- expect: "1 reds"
  go 3
  beginRecording
    deleteFrame
  endRecording
  put sprite(3).memberNum                                               -- expect: 0

  made = new(#script)
  made.name = "Greeter"
  made.scriptText = "property pWho" & RETURN & "on greet me" & RETURN & "put pWho" & RETURN & "end"
  made.scriptType = #score
  sprite(4).setScriptList([[made, "[#pWho: 7]"]])
  put made.script.handlers() && voidP(member("dot").script)             -- expect: "[#greet] 1"
  channel(4).name = "greeter"
  put channel("Greeter").number                                         -- expect: 4
  sendSprite(4, #greet)                                                 -- expect: 7
end
