import { existsSync } from 'node:fs';
import path from 'node:path';

// The headless shell comes first because it opens a page several times sooner.
const NAMES = ['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export function findOnPath(name: string): string | undefined {
  const folders = process.env.PATH?.split(path.delimiter) ?? [];
  return folders.map((folder) => path.join(folder, name)).find((file) => existsSync(file));
}

/** The machine's own Chromium or Chrome. Without one, Playwright uses the build that it downloads. */
export function findChromium(): string | undefined {
  return (
    process.env.BOOKDATE_TEST_CHROMIUM ??
    NAMES.map(findOnPath).find(Boolean) ??
    APPLICATIONS.find((file) => existsSync(file))
  );
}

export const CHROMIUM_LAUNCH = {
  executablePath: findChromium(),
  args: ['--disable-background-networking', '--disable-component-update', '--disable-sync', '--disable-quic'],
};

export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true };
export const DESKTOP = { viewport: { width: 1440, height: 900 } };
