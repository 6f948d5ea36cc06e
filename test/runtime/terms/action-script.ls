on startMovie
  words = newObject("String", "one&two").split("&")
  words[2] = "three"
  put words.length && words[0] && words.join("+")                       -- expect: "3 one one+two+three"
  stack = newObject("Array", 1)
  stack.push("a")
  put stack.pop() && stack.shift() && stack.length                      -- expect: "a 1 0"
  holder = newObject("Object")
  holder.Name = newObject("String", "Ann")
  put holder.name.toUpperCase() & holder["name"].charAt(1) & holder.name.substring(2) & holder.absent -- expect: "ANNnn"
  put newObject("Math").ceil(1.5) && newObject("Math").pi               -- expect: "2.0000 3.1416"
  day = newObject("Date", 2004, 8, 30)
  day.setDate(31)
  put day.getMonth() && day.getDate() && newObject("Date").getFullYear() -- expect: "9.0000 1.0000 2000.0000"
  map = newObject("XML")
  map.ignoreWhite = TRUE
  map.parseXML("<Map rows='2'> <Node/> <Note>Hi</Note> </Map>")
  root = map.firstChild
  put root.nodeName && root.attributes.rows && root.childNodes.length   -- expect: "Map 2 2"
  put root.childNodes[0].nextSibling.firstChild.nodeValue               -- expect: "Hi"
  put newObject("XML", "<a>").status                                    -- expect: -6.0000
end
