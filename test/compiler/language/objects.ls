on startMovie
  rex = new(script "Dog", "Rex")
  put rex.describe()                               -- expect: "Rex says woof"
  put describe(rex), rex.pName, the pLegs of rex   -- expect: "Rex says woof" "Rex" 4
  rex.pLegs = 3
  put rex.ancestor.pLegs, rex[#pLegs], rex.getaProp(#pNone)  -- expect: 3 3 <Void>
  put call(#noise, rex), callAncestor(#noise, rex), rex.ancestor.describe()  -- expect: "woof" "..." "Rex says ..."
  put rex.handler(#describe), rex.handler(#fly), ilk(rex), objectP(rex), ilk(script "Dog")  -- expect: 1 0 #instance 1 #script

  one = script("Counter").new()
  two = script("Counter").new()
  one.count(2)
  count(one, 3)
  put one.count, two.count, one = two, one = one   -- expect: 5 0 0 1
  put one.toString(), one.constructor()            -- expect: "counted 5" "mine"
  call(#count, [one, two, rex], 1)
  put one.count, two.count                         -- expect: 6 1
  put one.speed(), one.pSpeed / 4                  -- expect: 2.0000 0.5000

  put sendSprite(1, #area, 2), sprite(1).pSize, sprite(1).area(1)  -- expect: 18 3 9
end

-- parentScript: Animal
property pName, pLegs

on new me, name
  pName = name
  pLegs = 4
  return me
end

on noise me
  return "..."
end

on describe me
  return pName && "says" && me.noise()
end

-- parentScript: Dog
property ancestor

on new me, name
  ancestor = new(script "Animal", name)
  return me
end

on noise me
  return "woof"
end

-- parentScript: Counter
property count, pSpeed

on new me
  count = 0
  pSpeed = 2.0
  return me
end

on count me, more
  count = count + more
end

on speed this
  return this.pSpeed
end

on toString me
  return "counted" && count
end

on constructor me
  return "mine"
end

-- behavior: Square
property spriteNum, pSize

on getPropertyDescriptionList me
  return [#pSize: [#comment: "Size", #format: #integer, #default: 3]]
end

on area me, times
  return squared(pSize) * times * spriteNum
end

on squared side
  return side * side
end
