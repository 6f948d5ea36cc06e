/**
 * Runs at the foot of each page, and says why its script did not start. It is written for any browser, since one that is
 * too old is among the causes.
 */
export const START_GUARD = `(function () {
  var player = document.querySelector("exitframe-player"), note = document.createElement("div"), thrown;
  note.style.cssText = "max-width:32em;margin:auto;padding:25vh 1.5em;font:16px/1.5 system-ui,sans-serif;text-align:center";
  function say(text) {
    clearTimeout(timer);
    note.setAttribute("role", "alert");
    note.textContent = text;
    var again = note.appendChild(document.createElement("button"));
    again.textContent = "Try again";
    again.style.cssText = "display:block;margin:1em auto;padding:.5em 1.2em;font:inherit";
    again.onclick = function () { location.reload(); };
    (player || document.body).appendChild(note);
  }
  var timer = setTimeout(function () { say("This page is taking a long time to load. Wait, or try again."); }, 20000);
  if (player) player.appendChild(note).textContent = "Loading\\u2026";
  addEventListener("error", function (event) { thrown = thrown || event.message; });
  var script = document.querySelector('script[type="module"][src*="assets/"]');
  script.onerror = function () {
    say(location.protocol === "file:"
      ? "A browser will not play this from a folder on your disk. Put the folder on a web server, and open it from there."
      : "This page's script could not be loaded. The connection may have failed, or the server lacks " + script.getAttribute("src") + ", or does not send it as JavaScript.");
  };
  script.onload = function () {
    clearTimeout(timer);
    if (player && thrown && !player.shadowRoot) say("This page's script failed, perhaps because the browser is too old: " + thrown);
    else if (note.parentNode) note.parentNode.removeChild(note);
  };
})();`.replace(/\n */g, "");
