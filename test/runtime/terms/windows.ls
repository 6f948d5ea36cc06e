-- ms: 250
global gOther

on startMovie
  gOther = window("Help")
  gOther.fileName = "Other.dir"
  put windowPresent("help") && the windowList && gOther.visible && the frontWindow -- expect: "1 [(window "Help")] 0 (the stage)"
  gOther.rect = rect(10, 10, 90, 50)
  gOther.open()
  put gOther.sourceRect && gOther.title && the activeWindow             -- expect: "rect(0, 0, 40, 20) Other (window "Help")"
  gOther.moveToBack()
  gOther.moveToFront()
  gOther.minimize()
  put gOther.sizeState && the frontWindow                               -- expect: "minimized (the stage)"
  gOther.maximize()
  put gOther.sizeState && the frontWindow                               -- expect: "maximized (window "Help")"
  gOther.restore()
  tell gOther
    doubled = twice(21)
    go 3
    set the itemDelimiter to ";"
    sprite(1).locH = 7
  end tell
  tell gOther to put the frame && sprite(1).locH && the itemDelimiter   -- expect: "3 7 ;"
  put doubled && the frame && sprite(1).locH && the itemDelimiter       -- expect: "42 1 10 ,"
  gOther.close()
  forget gOther
  put the windowList                                                    -- expect: []

  sprite(6).member = "inner"
  put member("inner").type && member("inner").scriptsEnabled && member("inner").loop -- expect: "movie 1 1"
end

on exitFrame
  tell sprite(6) to at = the frame
  put at
end
-- expect: 1
-- expect: 2
