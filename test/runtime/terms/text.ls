on startMovie
  story = member("story")
  story.line[1].word[2].fontStyle = [#bold]
  story.char[1..2].color = rgb(255, 0, 0)
  story.line[2].fontSize = 20
  story.line[2].alignment = #right
  put story.char[5].fontStyle && story.char[4].fontStyle                -- expect: "[#bold] [#plain]"
  put story.char[2].color && story.char[3].color                        -- expect: "rgb( 255, 0, 0 ) rgb( 0, 0, 0 )"
  put story.line[2].alignment && story.alignment && story.height        -- expect: "right left 38"
  set the foreColor of word 1 of field "note" to 35
  put the foreColor of char 2 of field "note" && the foreColor of char 5 of field "note" -- expect: "35 255"

  -- Each Courier character is six pixels wide at this size.
  story.text = "one two" & RETURN & "three"
  put story.charPosToLoc(5) && story.locToCharPos(point(25, 3))         -- expect: "point(24, 10) 5"
  put story.linePosToLocV(2) && story.locVToLinePos(14) && story.lineCount && story.lineHeight -- expect: "13 2 2 13"
  story.charSpacing = 1
  story.leftIndent = 10
  story.firstIndent = 5
  story.rightIndent = 40
  put story.charPosToLoc(2).locH && story.lineCount                     -- expect: "22 3"
  story.wordWrap = FALSE
  story.fixedLineSpace = 20
  story.topSpacing = 2
  story.bottomSpacing = 3
  put story.lineCount && story.height && story.font && story.antiAlias  -- expect: "2 50 Courier 1"

  -- What is added to a text is measured with it, and a text that starts with another's is measured afresh.
  put RETURN & "four" after member "story"
  put story.lineCount && story.height                                   -- expect: "3 75"
  put RETURN after member "story"
  put "five" & RETURN & "six" after member "story"
  put story.lineCount && story.height                                   -- expect: "5 125"
  member("note").text = "one"
  member("story").text = member("note").text & " two"
  put story.lineCount && story.height && story.text                     -- expect: "1 25 one two"

  note = member("note")
  note.text = "1" & RETURN & "2" & RETURN & "3" & RETURN & "4" & RETURN & "5"
  note.border = 1
  note.margin = 2
  put note.boxType && note.height                                       -- expect: "adjust 81"
  note.boxType = #scroll
  note.height = 36
  note.scrollByLine(1)
  put note.scrollTop && note.pageHeight                                 -- expect: "15 36"
  note.scrollByPage(5)
  put note.scrollTop                                                    -- expect: 45

  page = newMember(#text)
  page.html = "<h1>Hi</h1><p align=center>a <b>b</b> &amp; <a href='there'>link</a></p><script>no</script>"
  put page.text && page.hyperlinks                                      -- expect: "Hi\ra b & link [[10, 13]]"
  put page.char[1].fontSize && page.char[6].fontStyle && page.line[2].alignment -- expect: "24 [#bold] center"
  put page.char[11].hyperlink && page.char[11].hyperlinkRange           -- expect: "there [10, 13]"
  again = newMember(#text)
  again.html = page.html
  put again.text = page.text and again.html = page.html                 -- expect: 1
  page.word[1].hyperlink = "top"
  first = page.word[1].ref
  put first.text && first.hyperlink                                     -- expect: "Hi top"
end
