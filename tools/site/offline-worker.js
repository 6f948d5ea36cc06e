/** The service worker of a site that is built with `--offline`. The build fills in `SITE`. */
import { addPlugins, precacheAndRoute } from "workbox-precaching";

// A host may add to a page, so a page is known by its version, where any other file is known by its checksum.
addPlugins([
  {
    async cacheWillUpdate({ request, response }) {
      const isPage = SITE.pages.some((page) => new URL(request.url).pathname === new URL(page, location.href).pathname);
      return response.ok && (!isPage || (await response.clone().text()).includes(SITE.version)) ? response : null;
    },
  },
]);
precacheAndRoute(SITE.files, { ignoreURLParametersMatching: [/./] });

addEventListener("activate", (event) => event.waitUntil(clients.claim()));

// A page that is open still needs the files of its own version. So a new one takes over only when asked by the last.
addEventListener("message", (event) => {
  const takeOver = async () => {
    const pages = await clients.matchAll({ includeUncontrolled: true });
    if (pages.filter(({ url }) => url.startsWith(registration.scope)).length <= 1) await skipWaiting();
  };
  event.waitUntil(takeOver());
});
