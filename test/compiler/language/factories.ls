on startMovie
  set pile = Stack(mNew, "plates")
  pile(mPush, 7)
  put pile(mTop), pile(mLabel)                     -- expect: 7 "plates: 7"
  pile(mDispose)
  when mouseDown then put "down" & #x
  put the mouseDownScript contains "down"          -- expect: 1
end

factory Stack
method mNew title
  instance name, things
  set name = title
  set things = []
method mPush thing
  append things, thing
method mTop
  return getLast(things)
method mLabel
  return name & ":" && me(mTop)
