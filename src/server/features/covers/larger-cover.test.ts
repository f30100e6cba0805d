import sharp from 'sharp';
import { expect, it, onTestFinished } from 'vitest';
import { coverImage } from '@test/fake-openlibrary';
import { startFakeServer } from '@test/fake-server';
import { fetchLargest } from './larger-cover';

it.each([
  [['l', 'm'], 300],
  [['m'], 98],
])('of the sizes %j takes the one %i wide', async (sizes, width) => {
  const site = await startFakeServer(async ({ path }) => {
    const size = sizes.find((one) => path === `/books/1447${one}/27.jpg`);
    return size ? { body: await (size === 'l' ? coverImage(300, 450) : coverImage(98, 147)) } : undefined;
  });
  onTestFinished(() => site.close());
  const url = `${site.url}/books/1447m/27.jpg`;
  const image = await fetchLargest({ service: 'A site', url, publicOnly: { exceptOrigins: [site.url] } });
  expect(await sharp(image).metadata()).toMatchObject({ width });
});
