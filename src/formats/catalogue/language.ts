import { foldText } from '@/contracts/identity';
import { normalize } from '@/contracts/normalize';

const MAX_NAME_LENGTH = 100;

const names = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });
let codeByName: Map<string, string> | undefined;

/** Every language with a two-letter code, by its English name and its own. */
function namedLanguages(): Map<string, string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second)).filter((code) => names.of(code));
  return new Map(
    codes.flatMap((code) =>
      [names, new Intl.DisplayNames([code, 'en'], { type: 'language' })].map(
        (inLanguage) => [foldText(inLanguage.of(code)!), new Intl.Locale(code).language] as const,
      ),
    ),
  );
}

/** `en` for "eng", "en-GB" or "English"; undefined when it names no language. */
export function languageCode(text: string): string | undefined {
  if (text.length > MAX_NAME_LENGTH) return undefined;
  const code = /^([a-z]{2,3})(?:[-_][a-z0-9]{2,4})*$/i.exec(normalize(text, 'NFKC').trim())?.[1]?.toLowerCase();
  if (code && !['und', 'mul', 'zxx'].includes(code) && names.of(code)) return new Intl.Locale(code).language;
  return (codeByName ??= namedLanguages()).get(foldText(text));
}
