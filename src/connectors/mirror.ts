import { ConnectorError } from './connector-error';

type Variable = 'BOOKDATE_OPENLIBRARY_URL' | 'BOOKDATE_GOODBOOKS_URL';

const valueOf = (variable: Variable): string => process.env[variable]?.trim() ?? '';

export const isTurnedOff = (variable: Variable): boolean => valueOf(variable).toLowerCase() === 'off';

/** The address that the operator gave in place of a site's own, if any. Throws if they turned the site off. */
export function mirrorOf(variable: Variable): string | undefined {
  if (isTurnedOff(variable)) {
    throw new ConnectorError('not_sent', `${variable}=off is set, so nothing was fetched.`);
  }
  return valueOf(variable).replace(/\/+$/, '') || undefined;
}
