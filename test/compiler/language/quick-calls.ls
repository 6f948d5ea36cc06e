-- A call remembers where its handler was, or expects it in the ancestor that a script names. Neither may be assumed.
on startMovie
  dog = script("Dog").new()
  tones = []
  repeat with thing in [1, 2, dog, 3]
    tones.add(tone(thing))
  end repeat
  put tones  -- expect: ["plain", "plain", "gruff", "plain"]
  put dog.describe()  -- expect: "animal dog"
  put dog.ancestor.describe()  -- expect: "animal nobody"
  put dog.askOther(script("Animal").new())  -- expect: "animal nobody, then dog"
  dog.ancestor = script("Robot").new()
  put dog.describe()  -- expect: "robot dog"
  dog.ancestor = VOID
  put dog.describe()  -- expect: "movie"
end

on describe thing
  return "movie"
end
-- movieScript: Tones
on tone thing
  return "plain"
end
-- parentScript: Animal
on describe me
  return "animal" && me.called()
end
on called me
  return "nobody"
end
on askOther me, other
  return other.describe() & ", then" && me.called()
end
-- parentScript: Robot
on describe me
  return "robot" && me.called()
end
-- parentScript: Dog
property ancestor
on new me
  ancestor = script("Animal").new()
  return me
end
on called me
  return "dog"
end
on tone me
  return "gruff"
end
