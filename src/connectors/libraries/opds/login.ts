/** Answers a server's challenge with Basic (RFC 7617) or Digest (RFC 7616) authentication. */
import { createHash, randomBytes } from 'node:crypto';

export interface Credentials {
  username: string;
  password: string;
}

/** Gives the `Authorization` header for a GET of that address. */
export type Login = (url: URL) => string;

const HASHES = new Map([
  ['MD5', 'md5'],
  ['SHA-256', 'sha256'],
]);

/** Undefined when the challenge offers neither. Digest is preferred, as it never sends the password. */
export function loginFor(challenge: string, credentials: Credentials): Login | undefined {
  for (const offer of challenge.split(/(?:^|,)\s*Digest\s+/i).slice(1)) {
    const login = digestLogin(parametersOf(offer), credentials);
    if (login) return login;
  }
  if (!/(^|,)\s*Basic\b/i.test(challenge)) return undefined;
  return () => `Basic ${Buffer.from(`${credentials.username}:${credentials.password}`).toString('base64')}`;
}

/** The first value of each, since a later one belongs to the next challenge. */
function parametersOf(offer: string): Map<string, string> {
  const pairs = [...offer.matchAll(/(\w{1,20})=(?:"((?:[^"\\]|\\.)*)"|([^\s,]*))/g)].reverse();
  return new Map(
    pairs.map(([, name, quoted, bare]) => [name!.toLowerCase(), quoted?.replace(/\\(.)/g, '$1') ?? bare!]),
  );
}

function digestLogin(offer: Map<string, string>, { username, password }: Credentials): Login | undefined {
  const [realm = '', nonce, qop, opaque] = ['realm', 'nonce', 'qop', 'opaque'].map((name) => offer.get(name));
  const algorithm = offer.get('algorithm')?.toUpperCase() ?? 'MD5';
  const hashName = HASHES.get(algorithm);
  if (!hashName || !nonce || (qop && !qop.split(/\s*,\s*/).includes('auth'))) return undefined;

  // A header is bytes, one to a character, and the name and password go as UTF-8.
  const [name, secret] = [username, password].map((text) => Buffer.from(text).toString('latin1')) as [string, string];
  const hash = (...parts: string[]): string => createHash(hashName).update(parts.join(':'), 'latin1').digest('hex');
  let uses = 0;
  return (url) => {
    const uri = url.pathname + url.search;
    const count = (uses += 1).toString(16).padStart(8, '0');
    const cnonce = randomBytes(12).toString('hex');
    const response = hash(hash(name, realm, secret), nonce, ...(qop ? [count, cnonce, 'auth'] : []), hash('GET', uri));
    const quoted = Object.entries({
      username: name,
      realm,
      nonce,
      uri,
      response,
      opaque,
      cnonce: qop && cnonce,
    }).flatMap(([field, value]) => (value === undefined ? [] : `${field}="${value.replace(/["\\]/g, '\\$&')}"`));
    return `Digest ${[...quoted, `algorithm=${algorithm}`, ...(qop ? ['qop=auth', `nc=${count}`] : [])].join(', ')}`;
  };
}
