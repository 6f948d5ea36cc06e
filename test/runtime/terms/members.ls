on startMovie
  made = new(#bitmap, castLib("Spare"))
  made.name = "made"
  put made && made.type && made.width && member("made").castLibNum      -- expect: "(member 1 of castLib 2) bitmap 0 2"
  made.image = image(8, 4, 32)
  put made.regPoint && made.centerRegPoint                              -- expect: "point(4, 2) 1"
  made.regPoint = point(1, 1)
  made.crop(rect(1, 0, 5, 2))
  put made.rect && made.regPoint                                        -- expect: "rect(0, 0, 4, 2) point(0, 1)"

  twin = made.duplicate()
  twin.setPixel(0, 0, rgb(0, 0, 0))
  put twin.memberNum && twin.regPoint && made.getPixel(0, 0).red        -- expect: "2 point(0, 1) 255"
  put twin.move(member(5, 2)).number = member(5, 2).number              -- expect: 1
  put twin.type && findEmpty(member(1, 2)) && the number of members of castLib 2 -- expect: "empty 2 5"
  member(5, 2).erase()
  made.erase()
  put member("made").number && castLib(2).name && the number of castLibs -- expect: "-1 Spare 2"

  note = newMember(#field)
  note.name = "copy"
  note.media = member("note").media
  put note.name && note.text                                            -- expect: "copy one two\rthree"
  put note.importFileInto("data/words.txt") && note.text                -- expect: "0 alpha beta\rgamma"
  put note.importFileInto("dot.png") && note.type && note.width         -- expect: "0 bitmap 4"

  sprite(9).member = "box"
  sprite(9).lineSize = 4
  put sprite(9).lineSize && member("box").lineSize                      -- expect: "4 1"
  member("box").shapeType = #oval
  member("box").filled = FALSE
  member("box").lineSize = 3
  put member("box").shapeType && member("box").filled && member("box").lineSize && member("box").lineDirection -- expect: "oval 0 3 0"
  member("check").hilite = TRUE
  put member("check").buttonType && member("check").hilite && member("main").scriptType -- expect: "checkBox 1 movie"
  wipe = member("wipe")
  put wipe.transitionType && wipe.duration && wipe.chunkSize && wipe.changeArea -- expect: "1 250 4 0"

  -- Everything is in memory from the start.
  the idleLoadPeriod = 2
  the idleLoadTag = 7
  castLib(2).preLoadMode = 1
  finishIdleLoad 7
  cancelIdleLoad 7
  put idleLoadDone(the idleLoadTag) && the idleLoadPeriod && the idleReadChunkSize -- expect: "1 2 32768"
  preLoad 1, 2
  preLoadMember "dot"
  preLoadMovie "Example"
  unLoad
  unLoadMember "dot"
  unLoadMovie "Example"
  member("dot").unLoad()
  put member("dot").loaded && member("dot").mediaReady && frameReady() && ramNeeded(1, 2) -- expect: "1 1 1 0"

  -- A placeholder answers for what it stands for, and says that it does.
  sprite(2).member = "film"                                             -- expect: warning: Member "film" is a #flash member. A placeholder stands in for it.
  sprites = [sprite(2)]
  sprites[1].setVariable("level", "2")                                  -- expect: warning: "setVariable" does nothing for member "film": #flash members do not play.
  put member("film").type                                               -- expect: #flash
  put member("film").quality                                            -- expect: warning: "quality" does nothing for member "film": #flash members do not play.
                                                                        -- expect: <Void>
  puppetSound "film"                                                    -- expect: warning: Member "film" is a placeholder, and makes no sound.
  sound(2).play([#member: member("film"), #loopCount: 0])
  put soundBusy(1) && soundBusy(2)                                      -- expect: "0 0"

  note.fileName = "data/words.txt"
  put note.fileName && note.text.word[1]                                -- expect: "data/words.txt alpha"
end
