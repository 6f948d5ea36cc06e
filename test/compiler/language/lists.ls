on startMovie
  bids = [3, 2, 4, 5, 6, 7]
  bids.addAt(4, 8)
  put bids                                         -- expect: [3, 2, 4, 8, 5, 6, 7]
  same = bids
  copy = bids.duplicate()
  deleteOne same, 8
  setAt bids, 1, 1.0
  put bids, copy.count, copy.getOne(8), getLast(copy)  -- expect: [1.0000, 2, 4, 5, 6, 7] 7 4 7
  sorted = [5, 1, 4]
  sort sorted
  sorted.add(2)
  put sorted, sorted.findPos(4), sorted.findPosNear(3)  -- expect: [1, 2, 4, 5] 3 3
  sorted.deleteAll()
  sorted[3] = "x"
  put sorted                                       -- expect: [0, 0, "x"]

  marks = [#a: 10, #d: 12, c: 15]
  marks.sort()
  marks.addProp(#b, 11)
  put marks, marks.getOne(12), marks.getPos(12)    -- expect: [#a: 10, #b: 11, #c: 15, #d: 12] #d 4
  marks.deleteProp(#c)
  marks.b = 1
  marks[#e] = 2
  setaProp marks, "f", 3
  put marks.b, marks[#e], marks["f"], marks[1], the d of marks, marks[#zebra]  -- expect: 1 2 3 10 12 <Void>
  put [#Nile: 2, #Pharaoh: 4].findPosNear(#Ni), propList(#k, 1, "s", 2), list(1, 2)  -- expect: 1 [#k: 1, "s": 2] [1, 2]
  put [#k: 1, #k: 2, 3: 4], [:], {1, 2}            -- expect: [#k: 1, #k: 2, 3: 4] [:] [1, 2]

  grid = [[1, 2], [3, 4]]
  deep = duplicate(grid)
  grid[2][1] = 9
  put grid, deep, grid = deep, [1, "a"] = [1.0, "A"]  -- expect: [[1, 2], [9, 4]] [[1, 2], [3, 4]] 0 1
  put grid * 2, 10 - [1, 2], -[1], [#p: 4] / 2, [7, 8] mod 3  -- expect: [[2, 4], [18, 8]] [9, 8] [-1] [#p: 2] [1, 2]

  growing = [1, 2]
  repeat with n in growing
    append growing, n * 10
  end repeat
  put growing                                      -- expect: [1, 2, 10, 20]

  record = [#item: [5, 6]]
  put record.item[2], record.item.count, "a,b".item[2]  -- expect: 6 2 "b"
  put ilk([:]), ilk([:], #list), ilk([:], #linearList), ilk(1.5, #number), ilk(point(1, 1), #list)  -- expect: #propList 1 0 1 1
  put listP(grid), objectP(1), stringP("a"), symbolP(#a), voidP(VOID), (3).integerP, VOID.ilk  -- expect: 1 0 1 1 1 1 #void
end
