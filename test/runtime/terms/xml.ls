on startMovie
  parser = new(xtra "XmlParser")
  put voidP(parser.parseString("<level n='1'> <wall at='3'>brick &amp; tile</wall> </level>")) -- expect: 1
  level = parser.child[1]
  put level.name && level.child.count && level.attributeName && level.attributeValue["n"] -- expect: "level 1 ["n"] 1"
  put level.child[1].child[1].text && level.child[1].child[1].type      -- expect: "brick & tile text"
  put level.child[1].makeSubList()                                      -- expect: ["wall": ["!ATTRIBUTES": ["at": "3"], "!CHARDATA": "brick & tile"]]
  put parser.makeList().getPropAt(1)                                    -- expect: "ROOT OF XML DOCUMENT"
  parser.ignoreWhiteSpace(FALSE)
  parser.parseString("<a> <b/></a>")
  put parser.child[1].child.count                                       -- expect: 2
  put parser.parseString("<a><b></a>") && (parser.getError() contains "line 1") -- expect: "-1 1"
  parser.parseURL("data/words.txt", #parsed)
  put parser.doneParsing()                                              -- expect: 0
end

-- ms: 200
on parsed
  put "parsed"                                                          -- expect: "parsed"
end
