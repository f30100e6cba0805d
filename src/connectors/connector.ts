import { z } from 'zod';
import type { ConnectionSettings, FieldLook } from '@/contracts/connections';
import { textUpTo } from '@/contracts/text';

/** A kind of outside service. Each role extends this with its own methods. */
export interface Connector<Settings extends ConnectionSettings = ConnectionSettings> {
  /** Stored with each connection, so it never changes. */
  kind: string;
  label: string;
  description: string;
  settings: z.ZodObject & z.ZodType<Settings>;
  /** In the form's order. */
  fields: Record<keyof Settings, FieldLook>;
  /** Tries the settings for real. Resolves to a sentence about what it found, or throws a `ConnectorError`. */
  test(settings: Settings): Promise<string>;
}

const NOT_AN_ADDRESS = 'give an address that starts with http:// or https://';

/** An address to be used exactly as it was typed. */
export const fullAddress = textUpTo(2000)
  .check(z.url({ protocol: /^https?$/, error: NOT_AN_ADDRESS, abort: true }))
  .refine((address) => /^https?:\/\//i.test(address), NOT_AN_ADDRESS);

/** An address to put paths after. It is shown to the admin, so it may not hold a password. */
export const baseAddress = fullAddress
  .refine((address) => !new URL(address).username && !new URL(address).password, 'leave out the name and password')
  .refine((address) => !/[?#]/.test(address), 'leave out everything from the ? or #')
  .overwrite((address) => address.replace(/\/+$/, ''));

export const secretText = z.string('enter it').trim().min(1, 'enter it').max(2000, { abort: true });
