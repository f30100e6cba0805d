/**
 * Keeps the app's own files and one page that holds nobody's data. With no network that page stands in for
 * any other, and draws the deck from the device's storage. No API reply or personal page is ever cached.
 */

declare const BUILD_ID: string;
declare const STATIC_FILES: string[];

// TypeScript cannot load the worker's types beside the DOM's, so the few in use are declared here.
interface WorkerEvent extends Event {
  request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}
declare const self: {
  location: Location;
  clients: { claim(): Promise<void> };
  skipWaiting(): Promise<void>;
  addEventListener(type: 'install' | 'activate' | 'fetch', listener: (event: WorkerEvent) => void): void;
};

const CACHE_PREFIX = 'bookdate-';
const CACHE = CACHE_PREFIX + BUILD_ID;
const OFFLINE_PAGE = '/offline';
const DECK_PAGE = '/bookdate';
/** On a connection this slow, the deck kept on the device serves better than waiting. */
const DECK_PATIENCE_MS = 5000;
const GATEWAY_FAILURES = [502, 503, 504];

/** Fonts for other scripts are kept once a page has needed them. */
const isEssential = (url: string): boolean => /\.(js|css)$|latin(?!-ext).*\.woff2$/.test(url);

async function precache(): Promise<void> {
  const cache = await caches.open(CACHE);
  await cache.addAll([OFFLINE_PAGE, ...STATIC_FILES.filter(isEssential)]);
  await self.skipWaiting();
}

/** The build before this one stays, for tabs that still run it. */
async function dropOldBuilds(): Promise<void> {
  const others = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function staticFile(event: WorkerEvent): Promise<Response> {
  const cached = await caches.match(event.request, { ignoreSearch: true, ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(event.request);
  if (response.ok) {
    const copy = response.clone();
    event.waitUntil(caches.open(CACHE).then((cache) => cache.put(event.request, copy)));
  }
  return response;
}

async function page(request: Request, isDeck: boolean): Promise<Response> {
  const online = fetch(request);
  const tooSlow = new Promise<null>((resolve) => isDeck && setTimeout(resolve, DECK_PATIENCE_MS, null));
  const response = await Promise.race([online.catch(() => null), tooSlow]);
  if (response && !GATEWAY_FAILURES.includes(response.status)) return response;
  return (await caches.match(OFFLINE_PAGE, { cacheName: CACHE, ignoreVary: true })) ?? online;
}

self.addEventListener('install', (event) => event.waitUntil(precache()));
self.addEventListener('activate', (event) => event.waitUntil(dropOldBuilds()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== self.location.origin || pathname.startsWith('/api/')) return;
  if (pathname.startsWith('/_next/static/')) event.respondWith(staticFile(event));
  else if (request.mode === 'navigate') event.respondWith(page(request, pathname === DECK_PAGE));
});

export {};
