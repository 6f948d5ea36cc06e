-- Two kinds of actor, which leave most of their messages to an ancestor that calls back to them.
on work turns
  actors = []
  repeat with n = 1 to 10
    actors.add(script("guard").new(n))
    actors.add(script("runner").new(n))
  end repeat
  total = 0
  repeat with turn = 1 to turns
    repeat with actor in actors
      actor.advance()
      actor.hurt(turn mod 7)
      total = (total + actor.standing()) mod 100003
    end repeat
  end repeat
  return total
end

-- parentScript: actor
property pPlace, pHealth

on new me, place
  pPlace = place
  pHealth = 100
  return me
end

on advance me
  pPlace = (pPlace + me.pace()) mod 640
end

on pace me
  return 1
end

on hurt me, amount
  pHealth = pHealth - amount
  if pHealth <= 0 then pHealth = 100
end

on standing me
  return pPlace + pHealth
end

-- parentScript: guard
property ancestor, pArmour

on new me, n
  ancestor = script("actor").new(n * 20)
  pArmour = n mod 3
  return me
end

on hurt me, amount
  if amount > pArmour then ancestor.hurt(amount - pArmour)
end

-- parentScript: runner
property ancestor, pPace

on new me, n
  ancestor = script("actor").new(n * 30)
  pPace = n + 2
  return me
end

on pace me
  return pPace
end
