on startMovie
  put fromAField()  -- expect: [7, "end"]
  put byName(4)     -- expect: 9
end

on fromAField
  member("note").text = "[loopStart, " & QUOTE & "end" & QUOTE & "]"
  loopStart = 7
  return member("note").text.value
end

on byName size
  extra = size + 1
  if extra > 0 then return value("size + extra")
end
