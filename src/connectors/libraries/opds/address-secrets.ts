/** A feed's address may hold a key, as Kavita's does, and the feed repeats it in its links. None may be stored. */

const KAVITA_KEY = /\/api\/opds\/([^/]+)/i;
const LOOKS_LIKE_A_KEY = /^(?=.*\d)[\w%.~-]{16,}$/;
const NAMES_A_KEY = /^[^=]*(key|token|secret|pass|auth)[^=]*=(.{6,})$/i;

function secretsIn({ pathname, search }: URL): string[] {
  const pairs = search.slice(1).split('&');
  return [
    ...(KAVITA_KEY.exec(pathname)?.slice(1) ?? []),
    ...pairs.flatMap((pair) => NAMES_A_KEY.exec(pair)?.[2] ?? []),
    ...pathname.split('/').filter((part) => LOOKS_LIKE_A_KEY.test(part)),
  ];
}

export function maskSecrets(text: string, address: URL): string {
  return secretsIn(address).reduce((masked, secret, index) => masked.replaceAll(secret, `<${index}>`), text);
}

export function unmaskSecrets(masked: string, address: URL): string {
  return secretsIn(address).reduce((text, secret, index) => text.replaceAll(`<${index}>`, () => secret), masked);
}
