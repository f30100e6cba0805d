import { homedir } from 'node:os';
import path from 'node:path';
import { z } from 'zod';
import { Refusal } from '@/contracts/errors';

const NOT_A_PORT = 'must be a number from 1 to 65535';

const variablesSchema = z.object({
  PORT: z.coerce.number(NOT_A_PORT).int(NOT_A_PORT).min(1, NOT_A_PORT).max(65535, NOT_A_PORT).default(3000),
  BOOKDATE_HOST: z
    .union([z.ipv4(), z.ipv6(), z.hostname()], 'must be an address such as 127.0.0.1')
    .default('127.0.0.1'),
  BOOKDATE_DATA: z.string().optional(),
  DATABASE_URL: z
    .url({ protocol: /^postgres(ql)?$/, error: 'must look like postgres://user:password@host/database' })
    .optional(),
  BOOKDATE_URL: z
    .url({ protocol: /^https?$/, error: 'must be an address such as https://books.example.org', abort: true })
    .refine((url) => new URL(url).pathname === '/', 'must have no path: give BookDate a host name of its own')
    .optional(),
  BOOKDATE_ADMIN_TOKEN: z.string().optional(),
  BOOKDATE_SECRET: z.string().min(16, 'must be at least 16 characters').optional(),
  BOOKDATE_LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], 'must be debug, info, warn, error or silent')
    .default('info'),
});

export interface Environment {
  port: number;
  host: string;
  dataFolder: string;
  databaseUrl: string | undefined;
  /** An origin, with no trailing slash. */
  publicUrl: string | undefined;
  adminToken: string | undefined;
  /** Encrypts the connections' secrets, in place of the key in the data folder. */
  secret: string | undefined;
  logLevel: string;
}

type Variables = Record<string, string | undefined>;

export function parseEnvironment(variables: Variables): Environment {
  // A compose file passes an unset variable as an empty one.
  const given = Object.keys(variablesSchema.shape).map((name) => [name, variables[name]?.trim() || undefined]);
  const { data, error } = variablesSchema.safeParse(Object.fromEntries(given));
  if (error) {
    const faults = new Set(error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}`));
    throw new Refusal(500, 'bad_setting', `${[...faults].join('; ')}.`);
  }
  return {
    port: data.PORT,
    host: data.BOOKDATE_HOST,
    dataFolder: path.resolve(/* turbopackIgnore: true */ data.BOOKDATE_DATA ?? defaultDataFolder(variables)),
    databaseUrl: data.DATABASE_URL,
    publicUrl: data.BOOKDATE_URL && new URL(data.BOOKDATE_URL).origin,
    adminToken: data.BOOKDATE_ADMIN_TOKEN,
    secret: data.BOOKDATE_SECRET,
    logLevel: data.BOOKDATE_LOG_LEVEL,
  };
}

function defaultDataFolder(variables: Variables): string {
  if (process.platform === 'win32') return `${variables.LOCALAPPDATA ?? homedir()}\\BookDate`;
  if (process.platform === 'darwin') return `${homedir()}/Library/Application Support/BookDate`;
  return `${variables.XDG_DATA_HOME || `${homedir()}/.local/share`}/bookdate`;
}

let parsed: { from: string; environment: Environment } | undefined;

export function environment(): Environment {
  const from = Object.keys(variablesSchema.shape)
    .map((name) => process.env[name])
    .join('\n');
  if (parsed?.from !== from) parsed = { from, environment: parseEnvironment(process.env) };
  return parsed.environment;
}
