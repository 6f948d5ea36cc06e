property pName

on startMovie
  a = script("main").new("a")
  b = script("main").new("b")
  put a.ask(b)         -- expect: "b"
  put a.ask(7)         -- expect: "a"
  put a.askFirst([b])  -- expect: "b"
end

on new me, name
  pName = name
  return me
end

on ask me, other
  return called(other)
end

on askFirst me, others
  return called(others.getAt(1))
end

on called me
  return pName
end
