import { expect, it } from "vitest";
import { directorFile, script } from "../importer/director-file.ts";
import { useOldSite } from "../support/old-site.ts";
import { showing, shows } from "../support/showing.ts";
import { describeInChromium, useChromium } from "./harness.ts";

const noting = (requests) => ({
  before: (page) =>
    page.on("request", (request) => requests.push(`${request.method()} ${new URL(request.url()).pathname}`)),
});
const click = (page) => page.locator("canvas").click({ force: true });

describeInChromium("a page with selfhost's script", () => {
  const open = useChromium();
  const publish = useOldSite();

  it("plays the tags that it writes once it finds the plug-in, and leaves other tags alone", async () => {
    const body = `<embed id="other" type="application/x-shockwave-flash"><script>
      if (navigator.plugins["Shockwave for Director"]) {
        document.write('<OBJECT CLASSID="clsid:166B1BCA-3F9C-11CF-8075-444553540000" ID=game WIDTH=160 HEIGHT=120>');
        document.write('<PARAM NAME=SRC VALUE="/moved/game.dcr "><PARAM NAME=SW1 VALUE="a&amp;b">');
        document.write('<EMBED SRC="/moved/game.dcr" sw2="c"></OBJECT>');
      }</script>`;
    const game = showing('externalParamValue("sw1") && externalParamValue("sw2")');
    const page = await open(publish("written", body, { "game.dcr": game }));
    await shows(page).toBe("a&b c");
    expect(await page.locator("exitframe-player#game").boundingBox()).toMatchObject({ width: 160, height: 120 });
    expect(await page.locator("object, embed").evaluateAll((tags) => tags.map(({ id }) => id))).toEqual(["other"]);
  });

  it("fetches a movie when it is asked for, does nothing twice, and remembers the work until a file changes", async () => {
    const goes = `on mouseUp
      global gWord
      gWord = greeting()
      setPref("n", getPref("n") & "+")
      postNetText("/scores/add", "5")
      go to movie "Next" & 2
      end`;
    const files = {
      "game.dcr": showing('"Start"', goes, { links: ["C:\\My game\\Words.cst"] }),
      "words.cct": directorFile({ members: [script("library", 'on greeting\rreturn "Hello"\rend')] }),
      "next2.dcr": showing('value("gWord") && getPref("n") && netTextResult(1)', "global gWord"),
    };
    const body = '<exitframe-player src="game.dcr" allow="/scores/"></exitframe-player>';
    const requests = [];
    const page = await open(publish("asking", body, files), noting(requests));
    const posts = [];
    await page.route("**/scores/add", (route) => void posts.push(route));
    await shows(page).toBe("Start");
    expect(requests.join()).not.toMatch(/next/i);
    await click(page);
    await shows(page).toBe("Hello + ");
    expect(posts.length).toBe(1);
    await posts[0].fulfill({ body: "posted" });
    await shows(page).toBe("Hello + posted");

    requests.length = 0;
    await page.reload();
    await click(page);
    await shows(page).toBe("Hello ++ ");
    expect(requests.join()).not.toContain("worker");
    publish("asking", body, { "next2.dcr": showing('"Changed"') });
    await page.reload();
    await shows(page).toBe("Start");
    await click(page);
    await shows(page).toBe("Changed");
  });

  it("lets a movie read what is beside it, and nothing above it or behind a redirection", async () => {
    const asked = ["near.txt", "../private.txt", "%2e%2e/private.txt", "/games/kept/private.txt", "moved.txt"];
    const asks = `on startMovie\r${asked.map((address) => `getNetText("${address}")`).join("\r")}
      member("label").fileName = "../private.png"\rend`;
    const answers = asked.map((_, at) => `netDone(${at + 1}) & netTextResult(${at + 1})`).join(" && ");
    const files = {
      "in/game.dcr": showing(answers, asks),
      "in/near.txt": "near",
      "private.txt": "no",
      "private.png": "",
    };
    const requests = [];
    const before = async (page) => {
      noting(requests).before(page);
      await page.route("**/moved.txt", (route) =>
        route.fulfill({ status: 302, headers: { location: "../private.txt" } }),
      );
    };
    const page = await open(publish("kept", '<exitframe-player src="in/game.dcr"></exitframe-player>', files), {
      before,
    });
    await shows(page).toBe("1near 1 1 1 1");
    expect(requests.filter((each) => !/^GET (\/games\/(player\/|kept\/in\/|kept\/$)|.*favicon)/.test(each))).toEqual(
      [],
    );
  });

  it("tells the page of its start and of external events, and can be worked with no bar", async () => {
    const body = `<exitframe-player src="game.dcr" controls="none" label="Named"></exitframe-player><script>
      heard = [];
      for (const type of ["load", "externalevent"])
        document.querySelector("exitframe-player").addEventListener(type, ({ detail }) => heard.push(detail ?? type));
      </script>`;
    const page = await open(
      publish("events", body, { "game.dcr": showing("1", 'on startMovie\rexternalEvent "hi"\rend') }),
    );
    await page.getByRole("group", { name: "Named" }).hover();
    expect(await page.getByRole("toolbar").count()).toBe(0);
    await expect.poll(() => page.evaluate("heard")).toEqual(["load", "hi"]);
    await page.locator("exitframe-player").evaluate((player) => player.restart());
    await expect.poll(() => page.evaluate("heard")).toEqual(["load", "hi", "hi"]);
  });

  it("says why a movie cannot start, and tries again", async () => {
    const body = '<embed src="game.dcr" width="320" height="240">';
    const page = await open(publish("absent", body));
    await page.getByRole("alert").getByText("game.dcr could not be loaded: the server answered 404.").waitFor();
    publish("absent", body, { "game.dcr": showing('"Here"').subarray(0, 200) });
    await page.getByRole("button", { name: "Try again" }).click();
    await page.getByRole("alert").getByText("game.dcr is cut off").waitFor();
    publish("absent", body, { "game.dcr": showing('"Here"') });
    await page.getByRole("button", { name: "Try again" }).click();
    await shows(page).toBe("Here");
  });

  async function openHanging(hangs) {
    const files = { "game.dcr": showing("1") };
    const before = async (page) => {
      await page.clock.install();
      await page.addInitScript(() => {
        Worker.prototype.postMessage = () => (window.hasAskedWorker = true);
      });
      await page.context().route("**/*.js", (route) => hangs(route.request().url()) || route.continue());
    };
    return open(publish("hung", '<exitframe-player src="game.dcr"></exitframe-player>', files), { before });
  }

  it("gives up on a server that never sends the player", async () => {
    const page = await openHanging((url) => !url.endsWith("/exitframe.js"));
    await page.clock.fastForward(21_000);
    await page.getByRole("alert").getByText("The player could not be loaded").waitFor();
  });

  it("gives up on a server that never sends the worker", async () => {
    const page = await openHanging((url) => url.includes("worker"));
    await page.waitForFunction(() => window.hasAskedWorker);
    await page.clock.fastForward(61_000);
    await page.getByRole("alert").getByText("The script that reads Director files could not be loaded").waitFor();
  });
});
