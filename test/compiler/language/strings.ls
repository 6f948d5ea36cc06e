on startMovie
  put "a" & 1.0 & #b & VOID & [1] && TRUE                  -- expect: "a1.0000b[1] 1"
  put "Abc" = "aBC", "a" < "B", "10" = 10, #a = "A", VOID = 0, VOID = EMPTY  -- expect: 1 1 1 1 1 0
  put "Macromedia" contains "ROM", "Macromedia" starts "x"  -- expect: 1 0
  put chars("Macromedia", 6, 6), chars("Macromedia", 6, 20)  -- expect: "m" "media"
  put offset("media", "Macromedia"), offset("Micro", "Macromedia")  -- expect: 6 0
  put ("A").charToNum, numToChar(65), "abc".length, string(#red), symbol("hello")  -- expect: 65 "A" 3 "red" #hello
  put QUOTE & "`${x}\" & QUOTE                             -- expect: ""`${x}\""
  long = "a long line of prose, of the kind that a behaviour's description has, which a port must cut  into pieces " & 1
  put long.length, long.word[19..21]                       -- expect: 106 "into pieces 1"

  poem = "red, green fish" & RETURN & "one two, three"
  put word 2 of item 1 of line 2 of poem, poem.line[1].item[2].word[1]  -- expect: "two" "green"
  put poem.char[1..3], the last char of poem, poem.word.count, poem.line.count  -- expect: "red" "e" 6 2
  put "X" into char 1 of word 2 of line 2 of poem
  put "<" before word 1 of poem
  put ">" after poem.line[1].word[1]
  put poem                                                 -- expect: "<red,> green fish\rone Xwo, three"
  delete line 1 of poem
  delete word 1 of poem
  delete the last char of poem
  delete poem.char[1]
  put poem                                                 -- expect: "wo, thre"
  delete char -30000 of poem
  put "!" after poem
  put poem                                                 -- expect: "wo, thr!"

  put "c" into line 3 of blank
  put blank                                                -- expect: "\r\rc"
  the itemDelimiter = ":"
  put item 2 of "a:b,c", the number of items in "a:b"      -- expect: "b,c" 2
  the itemDelimiter = ","

  names = ["a b"]
  put "c" into word 2 of names[nextIndex()]
  put names                                                -- expect: "asked"
                                                           -- expect: ["a c"]
  put "1" into word 1 of field "note"
  put "!" after field "note"
  put field "note", line 2 of field "note", member("note").word[2], the text of member "note" = field("note")
                                                           -- expect: "1 two\rthree!" "three!" "two" 1
end

on nextIndex
  put "asked"
  return 1
end
