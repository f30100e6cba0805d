import type { Viewer } from '@/server/core/catalogue/visible';
import { coverOf } from './covers';

export async function coverResponse(bookId: string, viewer: Viewer, request: Request): Promise<Response> {
  const { image, version } = await coverOf(bookId, viewer);
  const headers = { 'content-type': 'image/webp', 'cache-control': 'private, max-age=86400', etag: `"${version}"` };
  if (request.headers.get('if-none-match') === headers.etag) return new Response(null, { status: 304, headers });
  return new Response(new Uint8Array(image), { headers });
}
