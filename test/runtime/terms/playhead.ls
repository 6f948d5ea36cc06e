-- ms: 3000
-- movie: {"markers": {"start": 1, "middle": 3, "finish": 5}, "sounds": [{"channel": 1, "frames": [1, 1], "member": "blip"}]}
global gStarts

on startMovie
  if gStarts > 0 then
    put the frameLabel
    halt
  end if
  gStarts = 1
  put the frame && the frameLabel && the lastFrame && the lastChannel && the frameTempo -- expect: "1 start 5 1000 10"
  put the labelList && the markerList.count && label("middle") && marker(2) -- expect: "start\rmiddle\rfinish\r 3 3 5"
  put member(the frameSound1).name && the frameSound2 && the frameScript -- expect: "blip 0 0"
  goNext
  put the frame                                                         -- expect: 3
  go 4
  goLoop
  goPrevious
  put the frame                                                         -- expect: 1
  puppetPalette "reds"
  put paletteIndex(2).hexString()                                       -- expect: "#800000"
  puppetTempo 20
  puppetTransition 1, 2
  go "middle"
end

on exitFrame
  put the frame && the milliseconds && the frameTransition              -- expect: "3 501 0"
                                                                        -- expect: "4 1051 0"
  if the frame = 3 then
    delay 30
  else
    the updateLock = TRUE
    updateStage
    put the updateLock                                                  -- expect: 1
    gotoNetMovie "https://example.org/Example.dcr#finish"
    put the frameLabel                                                  -- expect: 0
    -- The handler has ended in this movie before the other starts.     -- expect: "finish"
  end if
end
