// How the deck feels on a slow phone: Chromium, real touch, the CPU throttled four times.
import { existsSync, readdirSync } from 'node:fs';
import { setPriority } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { chromium, type Page } from '@playwright/test';
import { CHROMIUM_LAUNCH, PHONE } from '../test/browser';
import { TestServer } from '../test/server';
import { traceFrames, type Frames } from './support/frames';
import { heapOf } from './support/heap';
import { percentile } from './support/timing';

const ROUND = 20;
const TRACED_ROUNDS = 2;
const WARM_UP_ROUNDS = 5;
const SOAK_ROUNDS = 25;
const DRAG_MOVES = 10;
const AT_REST = `document.querySelector('[data-action=left]:enabled, #round-end button')`;

const PROBES = `
  const probe = (window.probe = { commits: 0, dragCommits: 0, moves: 0, shift: 0, shifted: [], starts: [], shown: [] });
  let isDragging = false;
  window.__REACT_DEVTOOLS_GLOBAL_HOOK__ = {
    supportsFiber: true,
    inject: () => 1,
    onCommitFiberRoot() { probe.commits++; if (isDragging) probe.dragCommits++; },
  };
  addEventListener('pointermove', ({ buttons }) => { if (buttons) { isDragging = true; probe.moves++; } }, true);
  let releasedAt;
  addEventListener('pointerup', ({ timeStamp }) => { isDragging = false; releasedAt = timeStamp; }, true);
  // The compositor sets an animation's start time to that of its first frame.
  addEventListener('animationend', ({ animationName, target }) => {
    if (animationName.startsWith('exit')) probe.starts.push(target.getAnimations()[0].startTime - releasedAt);
  }, true);
  new PerformanceObserver((list) => probe.shown.push(...list.getEntriesByName('pointerup').map(({ duration }) => duration)))
    .observe({ type: 'event', durationThreshold: 16 });
  new PerformanceObserver((list) => list.getEntries().forEach(({ value, sources }) => {
    probe.shift += value;
    probe.shifted.push(...sources.map(({ node }) => node?.className || node?.nodeName));
  }))
    .observe({ type: 'layout-shift', buffered: true });`;

/** Drags the same three cards in the same way and through the same classes, with no React, network or new content. */
const STATIC_DECK = `
  const cards = [...document.querySelectorAll('.card-stack-item')];
  const button = document.querySelector('[data-action=left]');
  const place = (...animations) => cards.forEach((card, at) => {
    card.className = 'card-stack-item card-stack-position-' + at + ' ' + (animations[at] ?? '');
  });
  const ended = () => cards[0].getAnimations()[0].finished;
  let start;
  onpointerdown = (event) => (start = event);
  const overlay = (dx) => cards[0].querySelector(dx < 0 ? '[data-direction=left]' : '[data-direction=up]');
  onpointermove = ({ x, y }) => {
    const [dx, dy] = [x - start.x, y - start.y];
    cards[0].style.transform = 'translate(' + dx + 'px,' + dy + 'px) rotate(' + dx * 0.055 + 'deg)';
    overlay(dx).style.opacity = Math.min(1, Math.hypot(dx, dy) / 96);
  };
  onpointerup = async ({ x }) => {
    button.disabled = true;
    place(x < start.x ? 'animate-exit-left' : 'animate-exit-up');
    await ended();
    cards[0].style.transform = overlay(x - start.x).style.opacity = '';
    place('animate-advance-to-top', 'animate-advance-to-middle', 'animate-enter');
    await ended();
    place();
    button.disabled = false;
  };`;

const server = await TestServer.start();
const browser = await chromium.launch(CHROMIUM_LAUNCH);

// A phone does not share its cores with the server. On Linux each thread has a priority of its own.
const threads = `/proc/${server.process.pid}/task`;
for (const id of existsSync(threads) ? readdirSync(threads) : [server.process.pid]) setPriority(Number(id), 19);

async function openPhone() {
  const { token } = await server.addReader();
  const rules = { max_pages: 600, exclude_tags: ['horror'], wildcard: true, hidden_gems: true };
  await server.api('/api/bookdate/preferences', { token, method: 'PUT', body: { rules } });
  const headers = { authorization: `Bearer ${token}` };
  const page = await browser.newPage({ ...PHONE, serviceWorkers: 'block', extraHTTPHeaders: headers });
  return { page, tools: await page.context().newCDPSession(page) };
}

type Phone = Awaited<ReturnType<typeof openPhone>>;

/** Waits without a frame callback, which would itself make frames. */
async function rest(page: Page): Promise<void> {
  await page.evaluate(`new Promise((resolve) => {
    const check = () => ${AT_REST} && resolve(observer.disconnect());
    const observer = new MutationObserver(check);
    observer.observe(document, { subtree: true, childList: true, attributeFilter: ['disabled'] });
    check();
  })`);
}

async function dragRound({ page, tools }: Phone): Promise<void> {
  for (let swipe = 0; swipe < ROUND; swipe++) {
    const [dx, dy] = swipe % 2 ? [0, -15] : [-15, 0];
    for (let move = 0; move <= DRAG_MOVES; move++) {
      const touchPoints = [{ x: 250 + dx * move, y: 420 + dy * move }];
      await Promise.all([
        tools.send('Input.dispatchTouchEvent', { type: move ? 'touchMove' : 'touchStart', touchPoints }),
        sleep(16),
      ]);
    }
    await tools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await rest(page);
  }
}

async function dealAgain(page: Page): Promise<void> {
  await page.evaluate(`document.querySelector('#round-end button:not([aria-label])').click()`);
  await page.waitForFunction(() => document.querySelector('[data-action=left]:enabled') !== null);
}

function report(measure: string, result: string, target: string): void {
  console.log(`| ${measure} | ${result} | ${target} |`);
}

async function measureFeel(): Promise<void> {
  const app = await openPhone();
  const scripts: Promise<Buffer>[] = [];
  app.page.on(
    'response',
    (response) => response.request().resourceType() === 'script' && scripts.push(response.body()),
  );
  await app.page.addInitScript(PROBES);
  await app.page.goto(`${server.url}/bookdate`, { waitUntil: 'networkidle' });
  const scriptBytes = (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  app.page.removeAllListeners('response');

  const still = await openPhone();
  const markup = (await app.page.content()).replace(/<script.*?<\/script>|<link[^>]*as="script"[^>]*>/gs, '');
  await still.page.route('**/static', (route) => route.fulfill({ contentType: 'text/html', body: markup }));
  await still.page.goto(`${server.url}/static`);
  await still.page.evaluate(STATIC_DECK);

  const frames = new Map<Phone, Frames[]>([
    [app, []],
    [still, []],
  ]);
  for (let round = 0; round < TRACED_ROUNDS; round++) {
    for (const [phone, traced] of frames) {
      await phone.tools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
      traced.push(await traceFrames(browser, phone.page, () => dragRound(phone)));
      // Throttling spins a core even while its page is idle.
      await phone.tools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    }
    if (round < TRACED_ROUNDS - 1) await dealAgain(app.page);
  }
  const dropped = (phone: Phone): string => {
    const total = (key: keyof Frames): number => frames.get(phone)!.reduce((sum, part) => sum + part[key], 0);
    return `${((100 * total('dropped')) / total('wanted')).toFixed(2)}% of ${total('wanted')}`;
  };

  const probe: Record<'commits' | 'dragCommits' | 'moves' | 'shift', number> & {
    starts: number[];
    shown: number[];
    shifted: string[];
  } = await app.page.evaluate('probe');
  if (probe.commits === 0) throw new Error('No React commit was seen, so none during a drag proves nothing.');
  const spread = (times: number[]): string =>
    `median ${percentile(times, 0.5).toFixed(0)} ms, p95 ${percentile(times, 0.95).toFixed(0)} ms, of ${times.length}`;

  report('Dropped frames', `${dropped(app)}; static page ${dropped(still)}`, 'under 1%, or within a point');
  report('React commits during drags', `${probe.dragCommits} in ${probe.moves} moves`, '0 a move');
  report('Layout shift', [probe.shift, ...new Set(probe.shifted)].join('; '), '0');
  report('Release to first frame', spread(probe.starts), 'under 50 ms');
  report('Release to that frame on screen, by Event Timing', spread(probe.shown), '');
  report('Script on first load', `${(scriptBytes / 1000).toFixed(0)} kB gzipped`, '220 kB');
  await Promise.all([app.page.close(), still.page.close()]);
}

async function measureGrowth(): Promise<void> {
  const { page, tools } = await openPhone();
  await page.goto(`${server.url}/bookdate`);
  await rest(page);
  await tools.send('Animation.setPlaybackRate', { playbackRate: 100 });

  async function sizeAfter(rounds: number): Promise<Record<'data' | 'code' | 'elements' | 'listeners', number>> {
    for (let round = 0; round < rounds; round++) {
      for (let swipe = 0; swipe < ROUND; swipe++) {
        await page.keyboard.press(swipe % 2 ? 'ArrowUp' : 'ArrowLeft');
        await rest(page);
      }
      await dealAgain(page);
    }
    await page.waitForFunction(() => !document.querySelector('.rule-message'));
    for (let pass = 0; pass < 3; pass++) await tools.send('HeapProfiler.collectGarbage');
    const { nodes, jsEventListeners } = await tools.send('Memory.getDOMCounters');
    return { ...(await heapOf(tools)), elements: nodes, listeners: jsEventListeners };
  }

  const before = await sizeAfter(WARM_UP_ROUNDS);
  const after = await sizeAfter(SOAK_ROUNDS);
  const swipes = `over ${SOAK_ROUNDS * ROUND} swipes`;
  const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(2)} MB`;
  report(`Heap data ${swipes}`, `${megabytes(before.data)} to ${megabytes(after.data)}`, 'no growth');
  report(`Compiled code ${swipes}`, `${megabytes(before.code)} to ${megabytes(after.code)}`, '');
  report(`DOM nodes ${swipes}`, `${before.elements} to ${after.elements}`, 'no growth');
  report(`Listeners ${swipes}`, `${before.listeners} to ${after.listeners}`, 'no growth');
}

try {
  console.log('| Measure | Result | Target |\n|---|---|---|');
  await measureFeel();
  await measureGrowth();
} finally {
  await browser.close();
  await server.stop();
}
