-- Short handlers test for integers and lists in line. Each is given what those tests must turn away.
on startMovie
  put [itemOf([7, VOID], 1), itemOf([7, VOID], 2), itemOf([7, 8], 1.6), itemOf([#a: 5], 1), itemOf(point(3, 4), 2)]  -- expect: [7, <Void>, 8, 5, 4]
  put [stored([1], 3, 9), stored([1, 2], 1.6, 9), stored([1], 1, "a"), stored([#a: 1], 1, 2)]  -- expect: [[1, 0, 9], [1, 9], ["a"], [#a: 2]]
  put [share(7, 2), share(-7, 2), share(7, 2.0), share(7.5, 2), share(point(7, 9), 2)]  -- expect: [3, -3, 3.5000, 3.7500, point(3, 4)]
  put [sum(2147483647, 1), sum(0.5, 0.5), sum("2", 1), sum(point(1, 2.0), point(1, 1))]  -- expect: [-2147483648, 1.0000, 3, point(2, 3.0000)]
  put [sum(rect(1, 2, 3, 4.0), rect(1, 1, 1.5, 1)), sum(point(1, 2), ["3", 0.5]), sum(point(1, 2), [3])]  -- expect: [rect(2, 3, 4.5000, 5.0000), point(4, 2.5000), [4]]
  put [mixed(7, 2), mixed(2147483647, 2), mixed(7.5, 2), mixed("7", 2), mixed([7, 1], 2)]  -- expect: [11, 1073741823, 11.7500, 11, [11, 2]]
  put [larger(1, 2.5), larger(2.0, 1), larger("a", "B"), larger(3, 3.0)]  -- expect: [2.5000, 2.0000, "B", 3]
  put [isLeft(#left), isLeft("LEFT"), isLeft(#right), isLeft(0), isLeft(VOID)]  -- expect: [1, 1, 0, 0, 0]
  put [same(1, 1.0), same(1, "1"), same(1.5, 1.5), same(1, 2)]  -- expect: [1, 1, 1, 0]
  put [same(point(1, 2), point(1.0, 2)), same(point(1, 2), rect(1, 2, 0, 0)), same(rect(1, 2, 3, 4), rect(1, 2, 3, 5)), same(point(1, 2), [1, 2])]  -- expect: [1, 0, 0, 1]
  put [across(point(2.0, 1)), across([#locH: 6])]  -- expect: [2.0000, 6]
  sorted = [3, 1]
  sorted.sort()
  put added(sorted, 2)  -- expect: [1, 2, 3]
  place = point(1, 2)
  seen = []
  repeat with part in place
    place[2] = 5
    seen.add(part)
  end repeat
  put seen  -- expect: [1, 5]
end

on itemOf things, position
  return things[position]
end

on stored things, position, thing
  things[position] = thing
  return things
end

on share a, b
  return a / b
end

on sum a, b
  return a + b
end

on mixed a, b
  return (a * 3 + 1) / b
end

on larger a, b
  return max(a, b)
end

on isLeft way
  return way = #left
end

on same a, b
  return a = b
end

on across thing
  return thing.locH
end

on added things, thing
  things.add(thing)
  return things
end
