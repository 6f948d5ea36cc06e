on startMovie
  poke script("Target").new()  -- expect: "the target"
  poke 3                       -- expect: "the movie 3"
  relay = script("Relay").new()
  relay.poke()                 -- expect: "the target"
end

on poke what
  put "the movie" && what
end
-- parentScript: Target
on poke
  put "the target"
end
-- parentScript: Relay
on poke
  other = script("Target").new()
  poke(other)
end
