import { headers } from 'next/headers';
import { notFound, redirect } from 'next/navigation';
import { cache } from 'react';
import type { Reader } from '@/contracts/accounts';
import { identify } from './identify';
import { hasAdmin } from './readers';

/** The reader that a page is being rendered for, if any. */
export const pageReader = cache(async (): Promise<Reader | null> => (await identify(await headers())).reader);

/** Call it in each page: a layout's check does not guard the page beneath it. `next` is where sign-in leads back to. */
export async function requirePageReader(next?: string): Promise<Reader> {
  const reader = await pageReader();
  if (reader) return reader;
  if (!(await hasAdmin())) redirect('/setup');
  redirect(next ? `/sign-in?next=${encodeURIComponent(next)}` : '/sign-in');
}

export async function requirePageAdmin(next?: string): Promise<Reader> {
  const reader = await requirePageReader(next);
  return reader.isAdmin ? reader : notFound();
}
