import { createCipheriv, createDecipheriv, randomBytes, randomUUID, scryptSync } from 'node:crypto';
import { linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { Refusal } from '@/contracts/errors';
import { syncToDisk } from '@/server/platform/config/disk';
import { environment } from '@/server/platform/config/environment';
import { processCache } from '@/server/platform/config/per-process';
import { isDiskFull } from '@/server/platform/db/error-code';

const CIPHER = 'aes-256-gcm';
const VERSION = 'v1';
const TAG = { authTagLength: 16 };

const keyFile = (): string => path.join(/* turbopackIgnore: true */ environment().dataFolder, 'secret.key');
const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;

function readKeyFile(): string | undefined {
  try {
    return readFileSync(/* turbopackIgnore: true */ keyFile(), 'utf8').trim() || undefined;
  } catch (error) {
    if (codeOf(error) === 'ENOENT') return undefined;
    throw unusableKeyFile();
  }
}

/** Written aside and linked in, so that two processes agree on one key and a crash leaves no half of one. */
function createKeyFile(): string {
  const draft = `${keyFile()}.${randomUUID()}`;
  try {
    mkdirSync(environment().dataFolder, { recursive: true });
    writeFileSync(draft, randomBytes(32).toString('base64url'), { mode: 0o600, flush: true });
    linkSync(draft, keyFile());
    syncToDisk(environment().dataFolder);
  } catch (error) {
    if (isDiskFull(error)) throw error;
    if (codeOf(error) !== 'EEXIST') throw unusableKeyFile();
  } finally {
    rmSync(draft, { force: true });
  }
  const key = readKeyFile();
  if (!key) throw unusableKeyFile();
  return key;
}

function unusableKeyFile(): Refusal {
  return new Refusal(
    409,
    'no_secret_key',
    'The file secret.key in the data folder is empty, or cannot be read or written. Fix that, or set BOOKDATE_SECRET.',
  );
}

function stretch(phrase: string): Buffer {
  const keys = processCache('secret-keys', () => new Map<string, Buffer>());
  const key = keys.get(phrase) ?? scryptSync(phrase, 'bookdate-secrets', 32);
  keys.set(phrase, key);
  return key;
}

/** Encrypts a secret. It opens only for the same `purpose`, which should name the address it may be sent to. */
export function seal(secret: string, purpose: string): string {
  const nonce = randomBytes(12);
  const key = stretch(environment().secret ?? readKeyFile() ?? createKeyFile());
  const cipher = createCipheriv(CIPHER, key, nonce, TAG).setAAD(Buffer.from(purpose));
  const body = Buffer.concat([cipher.update(secret), cipher.final()]);
  return [VERSION, ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'))].join('.');
}

/** Null when the key is lost or wrong, or the purpose has changed: the secret must then be entered again. */
export function unseal(sealed: string, purpose: string): string | null {
  const [version, ...parts] = sealed.split('.');
  const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
  if (version !== VERSION || !nonce || !tag || !body) return null;
  // The file is tried too, so that setting BOOKDATE_SECRET later loses nothing.
  for (const findPhrase of [() => environment().secret, readKeyFile]) {
    try {
      const phrase = findPhrase();
      if (!phrase) continue;
      const decipher = createDecipheriv(CIPHER, stretch(phrase), nonce, TAG).setAAD(Buffer.from(purpose));
      return Buffer.concat([decipher.setAuthTag(tag).update(body), decipher.final()]).toString();
    } catch {
      continue;
    }
  }
  return null;
}
