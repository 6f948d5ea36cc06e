-- Lists that are written alike share their keys, and short handlers go straight to a value that they expect there.
on startMovie
  a = pair(1, 2)
  b = pair(3, 4)
  a.deleteProp(#x)
  put [yOf(a), yOf(b), xOf(a), xOf(b)]  -- expect: [2, 4, <Void>, 3]
  c = pair(5, 6)
  c.addProp(#z, 7)
  setY(c, 8)
  put [c, pair(0, 0)]  -- expect: [[#x: 5, #y: 8, #z: 7], [#x: 0, #y: 0]]
  d = [#y: 1, #x: 2]
  d.sort()
  put [xOf(d), yOf(d), xOf([#y: 1, #x: 2])]  -- expect: [2, 1, 2]
  copy = c.duplicate()
  c.deleteAt(1)
  copy.addProp(#w, 9)
  put [c, copy]  -- expect: [[#y: 8, #z: 7], [#x: 5, #y: 8, #z: 7, #w: 9]]
  b.deleteAll()
  setY(b, 1)
  put [b, pair(1, 2)]  -- expect: [[#y: 1], [#x: 1, #y: 2]]
  twice = [#y: 1, #y: 2]
  setY(twice, 3)
  put twice  -- expect: [#y: 3, #y: 2]
  put [countOf([#count: 7, #x: 1]), countOf([#count: VOID, #x: 1])]  -- expect: [7, 2]
  put [xOf(script("Spot").new()), yOf(["y": 5])]  -- expect: [11, 5]
end

on pair x, y
  return [#x: x, #y: y]
end

on xOf thing
  return thing.x
end

on yOf thing
  return thing.y
end

on setY thing, y
  thing.y = y
end

on countOf thing
  return thing.count
end
-- parentScript: Spot
property x
on new me
  x = 11
  return me
end
