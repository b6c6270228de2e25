// Keeps one build of the game for playing offline. A newer one takes over on the visit after it is fetched.
const prefix = `mechduel ${self.registration.scope} `;
const name = prefix + "@BUILD@";
const files = ["./", "wasm_exec.js", "files.js", "mirror.js", "mechduel.wasm", "icon-256.png"];

self.addEventListener("install", event => event.waitUntil(
  caches.open(name)
    .then(cache => cache.addAll(files.map(file => new Request(file, {cache: "no-cache"}))))
    .then(() => self.skipWaiting())));

self.addEventListener("activate", event => event.waitUntil(
  caches.keys()
    .then(all => Promise.all(all.filter(old => old.startsWith(prefix) && old !== name).map(old => caches.delete(old))))
    .then(() => self.clients.claim())));

self.addEventListener("fetch", event => {
  const wanted = event.request.url.replace(/index\.html(?=$|[?#])/, "");
  event.respondWith(caches.open(name).then(cache => cache.match(wanted, {ignoreSearch: true})).then(kept => kept || fetch(event.request)));
});
