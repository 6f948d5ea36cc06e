-- A property list as a record: a puck that rebounds from four walls.
on work moves
  puck = [#x: 5, #y: 9, #dx: 3, #dy: 7, #hits: 0]
  repeat with move = 1 to moves
    setProp(puck, #x, getProp(puck, #x) + getProp(puck, #dx))
    setProp(puck, #y, getProp(puck, #y) + getProp(puck, #dy))
    if getProp(puck, #x) < 0 or getProp(puck, #x) > 640 then
      setProp(puck, #dx, 0 - getProp(puck, #dx))
      setProp(puck, #hits, getProp(puck, #hits) + 1)
    end if
    if getProp(puck, #y) < 0 or getProp(puck, #y) > 480 then
      setProp(puck, #dy, 0 - getProp(puck, #dy))
      setProp(puck, #hits, getProp(puck, #hits) + 1)
    end if
  end repeat
  return getProp(puck, #hits)
end
