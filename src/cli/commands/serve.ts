import type { Command } from 'commander';
import QRCode from 'qrcode';
import { startJobs } from '@/server/boot/job-runner';
import { openDatabase } from '@/server/boot/open-database';
import { getCatalogue } from '@/server/core/catalogue/snapshot';
import { seedStarterCatalogue } from '@/server/core/sources/starter';
import { createInvitation } from '@/server/platform/auth/invitations';
import { hasAdmin } from '@/server/platform/auth/readers';
import { environment } from '@/server/platform/config/environment';
import { packageFile } from '@/server/platform/config/package-files';
import { isExposed, localOrigin, sharedOrigin } from '@/server/platform/http/addresses';
import { listen } from '@/server/platform/http/listener';
import { stopSignal } from '../stop-signal';

export function addServeCommand(program: Command): void {
  program
    .command('serve')
    .description('serve BookDate')
    .option('--lan', 'listen on the network, and print a QR code for phones')
    .option('--skip-check', 'open a damaged embedded database as it is, to rescue what is left')
    .action(serve);
}

async function serve({ lan = false, skipCheck }: { lan?: boolean; skipCheck?: boolean }): Promise<void> {
  if (lan) process.env.BOOKDATE_HOST = '0.0.0.0';
  const listener = await listen();
  const database = await openDatabase({ exclusive: true, check: skipCheck ? false : undefined });
  // Before Next is loaded, so that the two never need their memory at once.
  await seedStarterCatalogue();
  const { default: next } = await import('next');
  const app = next({ dir: packageFile(), port: environment().port, dev: process.env.NODE_ENV === 'development' });
  await Promise.all([app.prepare(), getCatalogue()]);
  const stopJobs = await startJobs();
  const stopped = stopSignal();
  listener.serve(app.getRequestHandler());
  console.log(await greeting(lan));

  await stopped;
  await Promise.all([listener.close(), stopJobs()]);
  await database.close();
  process.exit(0);
}

async function greeting(withQrCode: boolean): Promise<string> {
  const needsSetupLink = isExposed() && !(await hasAdmin());
  const path = needsSetupLink ? `/setup?token=${(await createInvitation({ forSetup: true })).token}` : '';
  const shared = sharedOrigin();
  const lines = [`BookDate is ready at ${environment().publicUrl ?? localOrigin()}`];
  if (shared && !environment().publicUrl) lines.push(`On your network: ${shared}`);
  if (needsSetupLink) lines.push(`Become the admin with this one-time link: ${shared ?? localOrigin()}${path}`);
  if (shared && withQrCode) lines.push(await QRCode.toString(shared + path, { type: 'terminal', small: true }));
  return lines.join('\n');
}
