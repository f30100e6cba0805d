import QRCode from 'qrcode';
import type { ShareLink } from '@/contracts/accounts';
import { sharedOrigin } from './addresses';

export async function shareLink(path: string, host: string | null): Promise<ShareLink> {
  const origin = sharedOrigin(host);
  if (!origin) return { url: null, qrDataUrl: null };
  const svg = await QRCode.toString(origin + path, { type: 'svg', margin: 2 });
  return { url: origin + path, qrDataUrl: `data:image/svg+xml,${encodeURIComponent(svg)}` };
}
