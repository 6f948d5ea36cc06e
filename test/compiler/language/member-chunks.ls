-- A chunk of a member changes the member, however the script came by it.
global gSign

on startMovie
  m = member("note")
  m.line[2] = "a,b"
  put m.text, ilk(m) -- expect: "one two\ra,b" #member
  put "c" into m.line[2].item[2]
  delete m.char[1]
  put "!" after m.word[1]
  put member("note").text, ilk(m) -- expect: "ne! two\ra,c" #member
  gSign = m
  gSign.line[1] = "top"
  put member("note").line[1], ilk(gSign) -- expect: "top" #member
  both = [m, "x y"]
  repeat with i = 1 to 2
    both[i].word[1] = "z"
  end repeat
  put both[1].line[1], both[2] -- expect: "z" "z y"
  sign().word[1] = "found"
  put m.line[1] -- expect: "found"
  m.line[2].fontStyle = "bold"
  put m.line[2].fontStyle, m.line[1].fontStyle -- expect: "bold" "plain"
  -- With a property called item, each of these is decided by what the variable holds.
  bag = [#item: [[#size: 5], 6]]
  put renamed(bag).item[2], renamed("p,q"), renamed(m).line[2] -- expect: "new" "p,new" "a,new"
  put bag.item[1].size, secondOf(bag), secondOf("p"), secondOf(m) -- expect: 5 "new" "" "new"
end

on sign
  return gSign
end

on renamed thing
  thing.item[2] = "new"
  return thing
end

on secondOf thing
  return thing.item[2]
end
