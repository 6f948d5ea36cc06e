-- Each handler reads every chunk of a text in order, asking for their count on each turn, and adds up their lengths.
on readLines text
  total = 0
  repeat with n = 1 to the number of lines in text
    total = total + length(line n of text) + text.line[n].length
  end repeat
  return total
end

on readItems text
  total = 0
  repeat with n = 1 to text.item.count
    total = total + length(item n of text) + text.item[n].length
  end repeat
  return total
end

on readWords text
  total = 0
  repeat with n = 1 to the number of words in text
    total = total + length(word n of text) + text.word[n].length
  end repeat
  return total
end

on readChars text
  total = 0
  repeat with n = 1 to text.char.count
    total = total + length(char n of text) + text.char[n].length
  end repeat
  return total
end
