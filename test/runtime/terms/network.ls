-- ms: 1000
-- input: 900 response 6 0 "too late"
-- input: 300 response 5 0 "from the host"
on startMovie
  tellStreamStatus(TRUE)
  own = getNetText("data/Words.txt?fresh=1")
  put netDone(own) && "[" & netError(own) & "]" && getStreamStatus(own).state -- expect: "0 [] Connecting"
  missing = preloadNetThing(the moviePath & "none.txt")
  outside = postNetText("https://example.org/score", [#name: "A B"])    -- expect: warning: The request for "https://example.org/score" fails: a movie can read only its own folder, unless its host allows more.
  above = getNetText("../secret.txt")                                   -- expect: warning: The request for "../secret.txt" fails: a movie can read only its own folder, unless its host allows more.
  recorded = getNetText("https://example.org/news")
  repeat while not netDone(recorded)
  end repeat
  put netTextResult(own) && netError(own)                               -- expect: "alpha beta\rgamma OK"
  put netError(missing) && netError(outside) && netError(above)         -- expect: "4165 4146 4146"
  put netTextResult() && getLatestNetID() && the netPresent             -- expect: "from the host 5 1"
  put URLEncode([#name: "A B", #n: "1&2"])                              -- expect: "name=A+B&n=1%262"
  given = getNetText("https://example.org/slow")
  netAbort(given)
  netStatus "Waiting"
  put browserName() = EMPTY                                             -- expect: 1
  clearCache
  gotoNetPage "https://example.org"                                     -- expect: warning: The movie asked to open "https://example.org", which its host does not allow.
end

on streamStatus URL, state, bytesSoFar, bytesTotal, error
  if URL starts "data" then
    put state && bytesSoFar && bytesTotal && error                      -- expect: "Complete 16 16 0"
  end if
end

on exitFrame
  if the milliseconds < 900 then exit
  put netError(6) && netTextResult(6)                                   -- expect: "4242 "
  halt
end
