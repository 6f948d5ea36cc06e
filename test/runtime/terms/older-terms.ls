-- movie: {"directorVersion": 5}
on startMovie
  put the colorQD && the fullColorPermit && the imageDirect && the trace && the movieFileFreeSize -- expect: "1 1 0 0 0"
  put the userName & the organizationName & the serialNumber & the commandLine -- expect: ""
  put the movieFileVersion && (the movieXtraList = the xtraList)        -- expect: "5.0 1"
  append the searchPath, "D:\data\"
  put the searchPath                                                    -- expect: ["D:\data\"]
  puppetSprite 1, TRUE
  spriteBox 1, 5, 6, 25, 46
  put the rect of sprite 1                                              -- expect: rect(5, 6, 25, 46)
  set the textHeight of field "note" to 21
  put the textHeight of field "note"                                    -- expect: 21
  mci "close all"
  mciWait "play cdaudio"                                                -- expect: warning: mci "play cdaudio" does nothing: there is no such device.
  zoomBox 1, 2                                                          -- expect: warning: zoomBox draws nothing.
  printFrom 1, 2                                                        -- expect: warning: printFrom does nothing: a movie cannot reach the computer.
  copyToClipBoard cast "note"                                           -- expect: warning: copyToClipBoard does nothing: a movie cannot reach the computer.
  pasteClipBoardInto cast "note"                                        -- expect: warning: pasteClipBoardInto does nothing: a movie cannot reach the computer.
  appMinimize                                                           -- expect: warning: appMinimize does nothing: a movie cannot reach the computer.
  saveMovie                                                             -- expect: warning: saveMovie does nothing: a movie cannot reach the computer.
  openResFile "fonts"                                                   -- expect: warning: openResFile does nothing: a movie cannot reach the computer.
  closeResFile
  put baFindApp("pdf") & baWinHandle() & baFontList("all") & baFindDrive("D", "data/words.txt") -- expect: "1[]C"
  put baGetFolder("", "Where?", 1, "", -1, 0)                           -- expect: warning: baGetFolder does nothing: a movie cannot reach the computer.
                                                                        -- expect: ""
  go "nowhere"                                                          -- expect: warning: There is no marker named "nowhere".
  play "elsewhere"                                                      -- expect: warning: There is no marker named "elsewhere".
  puppetTransition "dissolve"                                           -- expect: warning: puppetTransition finds no transition in "dissolve".
  if the frame = 0 then restart
  shutDown
  put "never"
end

on stopMovie
  put "stopped"                                                         -- expect: "stopped"
end
