on startMovie
  file = new(xtra("FileIO"))
  file.openFile(the moviePath & "data\words.txt", 1)
  put file.status() && file.getLength()                                 -- expect: "0 16"
  put file.readWord() && file.readChar() & file.readLine() && file.getPosition() -- expect: "alpha  beta\r 11"
  put file.readToken("g", "m") && file.readFile()                       -- expect: "a mma"
  file.writeString("no")
  put file.error(file.status())                                         -- expect: "File is opened read-only"
  file.closeFile()

  file.openFile("C:\Windows\win.ini", 1)
  put file.status()                                                     -- expect: -43
  file.createFile("saves/one.txt")
  file.openFile("@:saves:One.txt", 0)
  file.writeString("level 1")
  file.writeReturn()
  file.setPosition(6)
  file.writeChar("2")
  file.setPosition(0)
  put file.fileName() && file.readFile()                                -- expect: "@:saves:One.txt level 2\r"
  file.createFile("saves/one.txt")
  put file.status() && getNthFileNameInFolder("saves", 1)               -- expect: "-122 one.txt"
  file.delete()
  put getNthFileNameInFolder("saves", 1) = EMPTY                        -- expect: 1
  file.setFilterMask("Text,*.txt")                                      -- expect: warning: FileIO cannot show a file dialog. The movie is told that it was cancelled.
  put file.displayOpen() & file.displaySave("Save", "a.txt") = EMPTY    -- expect: 1

  -- Director 4's XObject.
  openXlib "fileio"
  diary = FileIO(mNew, "append", "log.txt")
  diary(mWriteString, "ab")
  diary(mSetPosition, 0)
  put diary(mReadChar) && FileIO(mNew, "read", "none.txt")                -- expect: "97 -43"
  closeXlib "fileio"
end
