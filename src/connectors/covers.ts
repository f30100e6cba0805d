import sharp from 'sharp';
import { ConnectorError } from './connector-error';
import { request, type OutboundRequest } from './http';

const MAX_BYTES = 8_000_000;
const MAX_PIXELS = 40_000_000;
/** Anything smaller is a tracking pixel or a "no cover" placeholder. */
const MIN_SIDE = 40;
const SIZE = { width: 600, height: 900 };

/** JPEG, PNG, GIF and WebP, by their first bytes. Nothing else reaches the decoder: an SVG is a document. */
const IMAGE_START = /^(ffd8ff|89504e47|47494638|52494646.{8}57454250)/;

/** Fetches an image from a public address, or one that `outbound` excepts, and gives it back as a small WebP. */
export async function fetchCover(outbound: OutboundRequest): Promise<Buffer> {
  const { body } = await request({
    publicOnly: { exceptOrigins: [] },
    ...outbound,
    headers: { accept: 'image/jpeg,image/png,image/webp', ...outbound.headers },
    redirects: 'any',
    maxBytes: MAX_BYTES,
  });
  const notACover = new ConnectorError('bad_reply', `${outbound.service} sent something other than a cover image.`);
  if (!IMAGE_START.test(body.toString('hex', 0, 12))) throw notACover;

  const { data, info } = await sharp(body, { limitInputPixels: MAX_PIXELS, autoOrient: true })
    .resize({ ...SIZE, fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 78 })
    .toBuffer({ resolveWithObject: true })
    .catch(() => Promise.reject(notACover));
  if (Math.min(info.width, info.height) < MIN_SIDE) throw notACover;
  return data;
}
