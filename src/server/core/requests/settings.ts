import type { RequestSettings } from '@/contracts/requests';
import { linkTemplates } from './links';
import { weeklyQuota } from './quota';

export async function getRequestSettings(): Promise<RequestSettings> {
  return { weeklyQuota: await weeklyQuota.get(), links: await linkTemplates.get() };
}

export async function changeRequestSettings(change: Partial<RequestSettings>): Promise<RequestSettings> {
  if (change.weeklyQuota !== undefined) await weeklyQuota.set(change.weeklyQuota);
  if (change.links) await linkTemplates.set(change.links);
  return getRequestSettings();
}
