on row img, y
  text = ""
  repeat with x = 0 to img.width - 1
    put img.getPixel(x, y).hexString().char[2..7] & " " after text
  end repeat
  return text.word[1..img.width]
end

on startMovie
  red = rgb(255, 0, 0)
  img = image(4, 2, 32)
  put img.rect && img.depth && ilk(img)                                 -- expect: "rect(0, 0, 4, 2) 32 image"
  img.fill(1, 0, 3, 1, red)
  put row(img, 0)                                                       -- expect: "FFFFFF FF0000 FF0000 FFFFFF"
  put img.getPixel(point(1, 0)) && img.getPixel(9, 0)                   -- expect: "rgb( 255, 0, 0 ) 0"
  put img.setPixel(0, 0, rgb(0, 0, 255)) && img.setPixel(-1, 0, red)    -- expect: "1 0"
  put bitAnd(img.getPixel(0, 0, #integer), 16777215)                    -- expect: 255
  img.floodFill(0, 1, rgb(0, 255, 0))
  put row(img, 0)                                                       -- expect: "0000FF FF0000 FF0000 00FF00"

  -- A duplicate is its own, and a member's image is the member's.
  twin = img.duplicate()
  twin.fill(twin.rect, red)
  put img.getPixel(0, 0)                                                -- expect: rgb( 0, 0, 255 )
  put row(img.crop(rect(1, 0, 3, 1)), 0)                                -- expect: "FF0000 FF0000"
  dot = member("dot").image
  put dot.trimWhiteSpace().rect                                         -- expect: rect(0, 0, 2, 1)

  -- Outlines, ovals and lines.
  pad = image(5, 5, 32)
  pad.draw(pad.rect, [#shapeType: #rect, #color: red, #lineSize: 1])
  put row(pad, 2)                                                       -- expect: "FF0000 FFFFFF FFFFFF FFFFFF FF0000"
  pad = image(5, 5, 32)
  pad.fill(point(0, 0), point(5, 5), [#shapeType: #oval, #color: red])
  put row(pad, 0)                                                       -- expect: "FFFFFF FF0000 FF0000 FF0000 FFFFFF"
  pad.draw(0, 0, 5, 5, rgb(0, 0, 0))
  put row(pad, 1)                                                       -- expect: "FF0000 000000 FF0000 FF0000 FF0000"

  -- Inks, blend, colours, masks, stretching and quads.
  strip = rect(0, 1, 4, 2)
  put copied(dot, strip, [:])                                           -- expect: "FFFFFF FF0000 000000 FFFFFF"
  put copied(dot, strip, [#ink: 36])                                    -- expect: "404040 FF0000 000000 404040"
  put copied(dot, strip, [#ink: #addPin])                               -- expect: "FFFFFF FF4040 404040 FFFFFF"
  put copied(dot, strip, [#ink: 39])                                    -- expect: "404040 400000 000000 404040"
  put copied(dot, strip, [#blendLevel: 0])                              -- expect: "404040 404040 404040 404040"
  put copied(dot, strip, [#blend: 50]).word[3]                          -- expect: "202020"
  put copied(dot, strip, [#color: rgb(0, 0, 255), #bgColor: red])       -- expect: "FF0000 FF00FF 0000FF FF0000"
  put copied(dot, strip, [#maskImage: dot.createMatte()])               -- expect: "404040 FF0000 000000 404040"
  put copied(dot, strip, [#maskImage: dot.createMask(), #maskOffset: point(1, 0)]).word[4] -- expect: "FFFFFF"
  put copied(dot, rect(1, 1, 3, 2), [:])                                -- expect: "FF0000 FF0000 000000 000000"
  mirror = image(4, 1, 32)
  mirror.copyPixels(dot, [point(4, 0), point(0, 0), point(0, 1), point(4, 1)], strip)
  put row(mirror, 0)                                                    -- expect: "FFFFFF 000000 FF0000 FFFFFF"

  -- Alpha.
  ghost = image(4, 1, 32)
  ghost.fill(ghost.rect, rgb(0, 0, 0))
  put ghost.setAlpha(0) && image(1, 1, 8).setAlpha(0)                   -- expect: "1 0"
  put copied(ghost, ghost.rect, [:]).word[1]                            -- expect: "404040"
  put ghost.extractAlpha().getPixel(0, 0).hexString()                   -- expect: "#FFFFFF"
  ghost.useAlpha = FALSE
  put copied(ghost, ghost.rect, [:]).word[1]                            -- expect: "000000"

  -- Fewer bits have fewer colours.
  repeat with bits in [1, 8, 16]
    few = image(1, 1, bits)
    few.fill(few.rect, rgb(250, 10, 100))
    put few.getPixel(0, 0).hexString()                                  -- expect: "#000000"
                                                                        -- expect: "#FF0066"
                                                                        -- expect: "#FF0863"
  end repeat

  -- Members and the stage.
  dot.setPixel(0, 0, red)
  put member("dot").getPixel(0, 0) && member("dot").picture.width       -- expect: "rgb( 255, 0, 0 ) 4"
  member("dot").image = image(6, 6, 16)
  dot.setPixel(1, 1, rgb(0, 0, 0))
  put member("dot").width && member("dot").depth && member("dot").getPixel(1, 1).red -- expect: "6 16 255"
  put (the stage).image.getPixel(12, 12)                                -- expect: rgb( 0, 0, 0 )
  (the stage).image.fill(0, 0, 2, 2, red)
  put (the stage).image.getPixel(1, 1)                                  -- expect: rgb( 255, 0, 0 )
  sprite(1).locH = 50
  put (the stage).image.getPixel(12, 12)                                -- expect: rgb( 255, 255, 255 )
  put member("story").image.rect = member("story").rect                 -- expect: 1
end

on copied source, area, options
  gray = image(4, 1, 32)
  gray.fill(gray.rect, rgb(64, 64, 64))
  gray.copyPixels(source, gray.rect, area, options)
  return row(gray, 0)
end
