-- ms: 450
on startMovie
  wand = member("wand")
  wand.castMemberList = [member("dot"), "old dot"]
  wand.interval = 50
  wand.hotSpot = point(2, 1)
  wand.cursorSize = 16
  wand.autoMask = FALSE
  put wand.type && wand.castMemberList[2].name && wand.interval && wand.hotSpot && wand.cursorSize && wand.autoMask -- expect: "cursor old dot 50 point(2, 1) 16 0"

  -- A text is laid out from its movie's own font.
  face = member("Face *")
  put face.font && face.originalFont && face.characterSet && face.bitmapSizes -- expect: "Face * Face ab []"
  story = member("story")
  story.text = "ab" & TAB & "b" & TAB & "ab"
  story.substituteFont("courier", "Face *")
  story.tabs = [[#type: #right, #position: 95], [#position: 40]]
  put story.charPosToLoc(2).locH && story.charPosToLoc(4).locH && story.charPosToLoc(6).locH && story.tabCount -- expect: "20 40 65 2"
  story.text = "b b b bbbbbbb"
  story.alignment = #full
  put story.charPosToLoc(5).locH && story.missingFonts                  -- expect: "90 []"
  story.boxType = #fixed
  story.text = "a" & RETURN & "a" & RETURN & "a"
  put story.pageHeight && story.height                                  -- expect: "26 39"

  old = member("old dot")
  put old.paletteRef = member("reds") and old.palette = member("reds").number -- expect: 1
  old.paletteRef = #grayscale
  put old.image.getPixel(1, 1, #integer) && old.image.getPixel(1, 1).red -- expect: "1 254"
  member("box").pattern = 6
  member("dot").alphaThreshold = 300
  put member("box").pattern && member("dot").alphaThreshold             -- expect: "6 255"

  castLib("Spare").fileName = the moviePath & "French.cxt"
  put member("greeting").text && castLib(2).fileName                    -- expect: "Bonjour /French.cxt"

  member("blink").playBackMode = #fixed
  member("blink").fixedRate = 5
  put member("blink").type && member("blink").playBackMode && member("blink").fixedRate && member("blink").height -- expect: "animGif fixed 5 1"

  -- A Flash movie and a video run to their ends on the movie's clock.
  sprite(7).member = "film"                                             -- expect: warning: Member "film" is a #flash member. A placeholder stands in for it.
  sprite(8).member = "clip"                                             -- expect: warning: Member "clip" is a #quickTimeMedia member. A placeholder stands in for it.
  put member("film").state && member("film").frameCount && sprite(7).findLabel("END") && member("clip").duration -- expect: "4 4 4 30"
end

on exitFrame
  put sprite(7).frame && sprite(7).playing && sprite(8).movieTime
end
-- expect: "2 1 6"
-- expect: "3 1 12"
-- expect: "4 1 18"
-- expect: "4 0 24"
