-- A table of scores: an insertion sort, then searches by halving and by `getPos`.
on work total
  scores = []
  seed = 7
  repeat with n = 1 to total
    seed = (seed * 75 + 74) mod 65537
    scores.add(seed mod 5000)
  end repeat
  sortScores(scores)
  found = 0
  repeat with wanted = 1 to 5000
    found = found + rankOf(scores, wanted)
    if wanted mod 50 = 0 then found = found + scores.getPos(wanted)
  end repeat
  return found
end

on sortScores scores
  repeat with i = 2 to scores.count
    score = scores[i]
    j = i - 1
    repeat while j >= 1
      if scores[j] <= score then exit repeat
      scores[j + 1] = scores[j]
      j = j - 1
    end repeat
    scores[j + 1] = score
  end repeat
end

on rankOf scores, wanted
  low = 1
  high = count(scores)
  repeat while low <= high
    middle = (low + high) / 2
    score = getAt(scores, middle)
    if score = wanted then return middle
    if score < wanted then
      low = middle + 1
    else
      high = middle - 1
    end if
  end repeat
  return 0
end
