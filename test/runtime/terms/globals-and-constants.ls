global gScore

on startMovie
  gScore = 3
  _global.gLives = 2
  showGlobals                                                           -- expect: gScore = 3
                                                                        -- expect: gLives = 2
  clearGlobals
  trace((the globals).count)                                            -- expect: 0
  put [charToNum(BACKSPACE), charToNum(ENTER), charToNum(SPACE), the maxInteger] -- expect: [8, 3, 32, 2147483647]
  put _system.colorDepth && _player.productName && _key.shiftDown && pictureP(1) -- expect: "32 Director 0 0"

  scores = [#a: 1, #b: 2, #c: 3]
  setProp scores, #b, 5
  deleteAt scores, 1
  repeat with i = 2 down to 1
    put getPropAt(scores, i) && getAt(scores, i) && getProp(scores, #b) -- expect: "c 3 5"
                                                                        -- expect: "b 5 5"
  end repeat
  put script("main").handlers()                                         -- expect: [#startMovie, #giveUp]
  giveUp
  put "not reached"
end

on giveUp
  abort
end
