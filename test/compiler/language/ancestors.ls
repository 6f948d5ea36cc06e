on startMovie
  put script("Puppy").new().describe()  -- expect: "puppy dog animal Rex"
end
-- parentScript: Animal
on describe me
  return "animal" && me.called()
end
-- parentScript: Dog
property ancestor
on new me
  ancestor = script("Animal").new()
  return me
end
on describe me
  return "dog" && callAncestor(#describe, me)
end
-- parentScript: Puppy
property ancestor
on new me
  ancestor = script("Dog").new()
  return me
end
on describe me
  return "puppy" && callAncestor(#describe, me)
end
on called me
  return "Rex"
end
