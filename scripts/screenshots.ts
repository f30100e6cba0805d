// Makes the README's pictures from the running product: npm run screenshots
import { mkdirSync } from 'node:fs';
import { chromium, type BrowserContextOptions, type Page } from '@playwright/test';
import sharp from 'sharp';
import { CHROMIUM_LAUNCH, DESKTOP, PHONE } from '@test/browser';
import { TestServer } from '@test/server';
import { DeckPage } from '../e2e/support/deck-page';

const FOLDER = 'documentation/images';
const LOVED = ['Circe', 'Project Hail Mary', 'The Thursday Murder Club', 'Piranesi', 'Station Eleven', 'Educated'];
const FRAME_MS = 40;

const server = await TestServer.start();
const browser = await chromium.launch(CHROMIUM_LAUNCH);
const reader = await server.addReader('Reader');
const { token } = reader;

async function openPage(path: string, options: BrowserContextOptions): Promise<Page> {
  const page = await browser.newPage({ ...options, extraHTTPHeaders: { authorization: `Bearer ${token}` } });
  await page.goto(server.url + path, { waitUntil: 'networkidle' });
  return page;
}

async function picture(path: string, options: BrowserContextOptions): Promise<Buffer> {
  const page = await openPage(path, options);
  return page.screenshot({ animations: 'disabled' }).finally(() => page.close());
}

/** Records the screen while `play` runs, at an even rate. */
async function film(page: Page, play: () => Promise<void>): Promise<Buffer[]> {
  const session = await page.context().newCDPSession(page);
  const painted: { at: number; data: string }[] = [];
  session.on('Page.screencastFrame', ({ data, metadata, sessionId }) => {
    painted.push({ at: metadata.timestamp! * 1000, data });
    void session.send('Page.screencastFrameAck', { sessionId }).catch(() => undefined);
  });
  await session.send('Page.startScreencast', { format: 'jpeg', quality: 95 });
  await play();
  const frames: Buffer[] = [];
  for (let at = painted[0]!.at, end = Date.now(); at < end; at += FRAME_MS) {
    frames.push(Buffer.from(painted.findLast((frame) => frame.at <= at)!.data, 'base64'));
  }
  return frames;
}

async function filmSwipes(): Promise<Buffer[]> {
  const page = await openPage('/bookdate', { viewport: PHONE.viewport });
  const deck = new DeckPage(page, server, reader);
  const drag = async (dx: number) => {
    await page.waitForTimeout(900);
    await page.mouse.move(195, 300);
    await page.mouse.down();
    await page.mouse.move(195 + dx, 310, { steps: 22 });
    await page.mouse.up();
  };
  return film(page, async () => {
    await drag(-150);
    await deck.atRest();
    await drag(150);
    await page.waitForTimeout(1100);
    await page.keyboard.press('l');
    await deck.atRest();
    await page.waitForTimeout(600);
  });
}

try {
  mkdirSync(FOLDER, { recursive: true });
  const welcome = await picture('/welcome', PHONE);

  const history = ['Title,Author,My Rating,Exclusive Shelf'];
  for (const title of LOVED) {
    const [book] = (await server.api(`/api/books?q=${encodeURIComponent(title)}`, { token })).body.books;
    history.push(`${book.title},${book.author},5,read`);
  }
  await server.api('/api/imports', { token, body: Buffer.from(history.join('\n')) });
  await server.api('/api/bookdate/preferences', {
    token,
    method: 'PUT',
    body: { rules: { max_pages: 500, finish_series: true } },
  });

  const frames = await filmSwipes();
  await sharp(frames, { join: { animated: true } })
    .webp({ quality: 60, delay: frames.map(() => FRAME_MS) })
    .toFile(`${FOLDER}/swipe.webp`);
  await sharp(await picture('/bookdate', DESKTOP))
    .webp({ quality: 88 })
    .toFile(`${FOLDER}/deck.webp`);

  const dark = { ...PHONE, colorScheme: 'dark' } as const;
  const phones = [
    welcome,
    await picture('/shelves', dark),
    await picture('/taste', PHONE),
    await picture('/bookdate', dark),
  ];
  await sharp(phones, { join: { across: phones.length, shim: 48, background: '#0000' } })
    .webp({ quality: 75 })
    .toFile(`${FOLDER}/phones.webp`);
} finally {
  await browser.close();
  await server.stop();
}
