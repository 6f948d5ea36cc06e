-- A world of records within records: units that walk, tire and rest, and leave a record of each rest.
global gWorld

on work turns
  gWorld = [#size: [#width: 640, #height: 480], #units: [], #rests: []]
  repeat with n = 1 to 50
    gWorld.units.add(newUnit(n))
  end repeat
  repeat with turn = 1 to turns
    repeat with unit in gWorld.units
      stepUnit(unit, turn)
    end repeat
  end repeat
  total = 0
  repeat with rest in gWorld.rests
    total = (total + rest.turn * rest.id + rest.x) mod 100003
  end repeat
  return total
end

on newUnit n
  return [#id: n, #mode: #walking, #place: [#x: n * 9, #y: n * 5], #speed: [#x: n mod 7 + 1, #y: n mod 3 + 1], #stats: [#energy: 40 + n, #most: 40 + n]]
end

on stepUnit unit, turn
  case unit.mode of
    #walking:
      unit.place.x = (unit.place.x + unit.speed.x) mod gWorld.size.width
      unit.place.y = (unit.place.y + unit.speed.y) mod gWorld.size.height
      unit.stats.energy = unit.stats.energy - 1
      if unit.stats.energy <= 0 then
        unit.mode = #resting
        gWorld.rests.add([#turn: turn, #id: unit.id, #x: unit.place.x])
      end if
    #resting:
      unit[#stats][#energy] = unit[#stats][#energy] + 5
      if unit[#stats][#energy] >= unit[#stats][#most] then unit[#mode] = #walking
  end case
end
