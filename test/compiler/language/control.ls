global gCount, gStarted

on startMovie
  if gStarted then exit
  gStarted = TRUE
  if 0 then put "no" else put "one line"           -- expect: "one line"
  if 0 then put "no"
  else if 1 then put "next line"                   -- expect: "next line"
  else put "no"
  if 1 then
    if 0 then put "no"
  else
    put "no"
  end if

  repeat with thing in [1, "TWO", #three, 4.0]
    case thing of
      1: put "first"                               -- expect: "first"
      "two", #three:
        put "middle"                               -- expect: "middle"
                                                   -- expect: "middle"
      otherwise put "other"                        -- expect: "other"
    end case
  end repeat
  repeat with i = 1 to 9
    case i of
      2: next repeat
      3: exit repeat
    end case
  end repeat
  put i                                            -- expect: 3
  case TRUE of
    (i > 5): put "no"
    (i > 2): put "by condition"                    -- expect: "by condition"
  end case
  put shade("RED"), shade("blue"), shade("x")      -- expect: 1 2 <Void>

  if FALSE and counted() then nothing
  if TRUE or counted() then nothing
  put gCount, 1 or 0 and 0, not 1 = 2              -- expect: 2 0 0

  put 1 + \
    2 + ¬
    3                                              -- expect: 6
  SET Total TO 2
  put TOTAL * 2 into total
  put total                                        -- expect: 4
  show (1 + 2) * 3, [4]                            -- expect: 9 [4] 2
  show                                             -- expect: <Void> <Void> 0
  counted
  put the result                                   -- expect: 3
  if i = 0 then later = 1
  put later, later + 1, "[" & later & "]"          -- expect: <Void> 1 "[]"

  -- These are ordinary names in Lingo.
  class = 1
  list = [class]
  item = 2
  undefined = 3
  put list, item, undefined, list(item)            -- expect: [1] 2 3 [2]
end startMovie

on counted
  gCount = gCount + 1
  return gCount
end

on shade name
  case name of
    "Red": return 1
    "Blue": return 2
  end case
end

on show a
  put a, param(2), the paramCount
end
