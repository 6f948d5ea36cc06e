-- ms: 100
on startMovie
  story = member("story")
  story.kerning = FALSE                                                 -- expect: warning: The kerning of member "story" is remembered, but has no effect.
  story.kerningThreshold = 9                                            -- expect: warning: The kerningThreshold of member "story" is remembered, but has no effect.
  story.useHypertextStyles = FALSE                                      -- expect: warning: The useHypertextStyles of member "story" is remembered, but has no effect.
  put story.kerning && story.kerningThreshold && story.antiAliasThreshold && story.useHypertextStyles -- expect: "0 9 14 0"
  story.tabs = [[#type: #left, #position: 36]]
  dot = member("dot")
  dot.dither = TRUE                                                     -- expect: warning: The dither of member "dot" is remembered, but has no effect.
  dot.paletteRef = #grayscale
  put dot.dither && dot.paletteRef && dot.palette && dot.alphaThreshold && story.tabs.count -- expect: "1 grayscale -3 128 1"
  member("note").dropShadow = 1
  member("note").boxDropShadow = 2
  put member("note").dropShadow + member("note").boxDropShadow          -- expect: 3

  sound playFile 1, "HD:Sounds:Blip"
  put sound(1).member.name                                              -- expect: "blip"
  sound(2).playFile("none.aif")                                         -- expect: warning: playFile finds no sound member named "none.aif", and plays nothing.

  the alertHook = new(script "Quiet")
  alert "Hidden"                                                        -- expect: "Alert: Hidden"
  the alertHook = 0
  put the applicationName                                               -- expect: "exitframe"

  timeout("later").new(10, #fetched).persistent = TRUE
  downloadNetThing("data/words.txt", "copy.txt")                        -- expect: warning: downloadNetThing does not save "copy.txt": a movie reaches no disk.
end

on fetched
  put timeout("later").persistent && netMIME(1) & netLastModDate(1)     -- expect: "1 text/plain"
  timeout("later").forget()
end

-- parentScript: Quiet
on alertHook me, kind, message
  put kind & ":" && message
  return TRUE
end
