on startMovie
  put baFileExists(the moviePath & "data\words.txt") && baFileExists("C:\autoexec.bat") && baFileSize("data/words.txt") -- expect: "1 0 16"
  put baCopyFile("data/words.txt", "saves/one.txt") && baRenameFile("saves/one.txt", "saves/two.sav") -- expect: "0 1"
  baWriteIni("Player", "Name", "Ann", "saves/game.ini")
  baWriteIni("Player", "Level", 3, "saves/game.ini")
  baWriteIni("player", "name", "Bob", "saves/game.ini")
  put baReadIni("PLAYER", "Name", "nobody", "saves/game.ini") && baReadIni("Other", "Name", "nobody", "saves/game.ini") -- expect: "Bob nobody"
  put baFileList("saves", "*.*") && baFileList("saves\", "*.sav") && baFolderList(the moviePath) -- expect: "["game.ini", "two.sav"] ["two.sav"] ["saves"]"
  baWriteRegNumber("Software\Game", "Best", 12, "HKEY_CURRENT_USER")
  put baReadRegNumber("Software\Game", "Best", 0, "HKEY_CURRENT_USER") + baScreenInfo("width") -- expect: 112
  baOpenURL("http://example.org/", "normal")                            -- expect: warning: baOpenURL does nothing: a movie cannot reach the computer.

  files = xtra("FileXtra4").new()
  put files.fx_FolderToList("saves") && files.fx_FileDelete("saves/two.sav") && fx_FileExists(files, "saves/two.sav") -- expect: "["game.ini", "two.sav"] 1 0"
  put files.fx_ErrorNumber() && files.fx_FolderExists("saves") && files.fx_FolderExists("lost") -- expect: "-43 1 0"
  put new(xtra "Resolution").get_current_display_mode()                 -- expect: [100, 100, 32]
end
