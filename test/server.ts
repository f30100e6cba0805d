import { spawn, type ChildProcess } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { query } from './database/create';
import { ISOLATED } from './isolated.js';

export const ADMIN_TOKEN = 'admin-token-for-tests';
const START_TIMEOUT_MS = 180_000;

type Variables = Record<string, string>;

export async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return port;
}

export function temporaryFolder(): string {
  return mkdtempSync(path.join(tmpdir(), 'bookdate-test-'));
}

export function spawnCommand(args: string[], env: Variables, installed?: string) {
  const nodeFlags = process.env.BOOKDATE_TEST_NODE_FLAGS?.split(' ') ?? [];
  const child = spawn(process.execPath, [...nodeFlags, installed ?? path.resolve('bin/bookdate.js'), ...args], {
    cwd: installed && tmpdir(),
    env: { ...process.env, FORCE_COLOR: undefined, ...ISOLATED, ...env },
  });
  const output = { stdout: '', stderr: '' };
  child.stdout.on('data', (chunk) => (output.stdout += chunk));
  child.stderr.on('data', (chunk) => (output.stderr += chunk));
  const finished = once(child, 'close').then(([status]) => ({ status: status as number | null, ...output }));
  return { child, output, finished };
}

/** Runs the built `bookdate` command to its end. */
export function runCommand(args: string[], env: Variables) {
  return spawnCommand(args, env).finished;
}

interface Call {
  token?: string;
  body?: unknown;
  method?: string;
}

/** The built product in a process of its own, with its own port and data folder. */
export class TestServer {
  private running!: ReturnType<typeof spawnCommand>;

  private constructor(
    readonly url: string,
    readonly env: Variables,
    private readonly args: string[],
    private readonly ownFolder: string | undefined,
    private readonly bin: string | undefined,
  ) {}

  /** Copies the seeded data folder that the browser tests prepare, when there is one, to start sooner. */
  static async start({
    env = {},
    args = [],
    bin,
  }: { env?: Variables; args?: string[]; bin?: string } = {}): Promise<TestServer> {
    const folder = env.BOOKDATE_DATA ? undefined : temporaryFolder();
    const template = process.env.BOOKDATE_TEST_TEMPLATE;
    if (folder && template && !env.DATABASE_URL) cpSync(template, folder, { recursive: true });
    const PORT = env.PORT ?? String(await freePort());
    const variables = { BOOKDATE_ADMIN_TOKEN: ADMIN_TOKEN, ...(folder && { BOOKDATE_DATA: folder }), ...env, PORT };
    const server = new TestServer(`http://127.0.0.1:${PORT}`, variables, args, folder, bin);
    await server.launch();
    return server;
  }

  get process(): ChildProcess {
    return this.running.child;
  }

  get output(): string {
    return this.running.output.stdout + this.running.output.stderr;
  }

  get databaseUrl(): string {
    return this.env.DATABASE_URL ?? JSON.parse(readFileSync(`${this.env.BOOKDATE_DATA}/database.json`, 'utf8')).url;
  }

  async launch(): Promise<void> {
    this.running = spawnCommand(['serve', ...this.args], this.env, this.bin);
    const deadline = Date.now() + START_TIMEOUT_MS;
    while (!this.output.includes('BookDate is ready')) {
      if (this.process.exitCode !== null || Date.now() > deadline) {
        await this.kill('SIGKILL');
        throw new Error(`The server did not start:\n${this.output}`);
      }
      await sleep(20);
    }
  }

  /** Ends the process and keeps its data, for `launch` to start again. */
  kill(signal: NodeJS.Signals = 'SIGTERM') {
    this.process.kill(signal);
    return this.running.finished;
  }

  async restart(signal?: NodeJS.Signals): Promise<void> {
    await this.kill(signal);
    await this.launch();
  }

  async stop(): Promise<void> {
    await this.kill('SIGKILL');
    if (this.ownFolder) rmSync(this.ownFolder, { recursive: true, force: true });
  }

  async api(route: string, { token, body, method }: Call = {}) {
    const response = await fetch(this.url + route, {
      method: method ?? (body === undefined ? 'GET' : 'POST'),
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: body === undefined || body instanceof Uint8Array ? (body as BodyInit | undefined) : JSON.stringify(body),
    });
    return { status: response.status, body: await response.json() };
  }

  async addReader(name = `Reader ${randomUUID().slice(0, 8)}`): Promise<{ id: string; name: string; token: string }> {
    const { status, body } = await this.api('/api/admin/readers', { token: ADMIN_TOKEN, body: { name } });
    if (!body.token) throw new Error(`No reader was added: ${status} ${body.error}`);
    return { ...body.reader, token: body.token };
  }

  sql<Row extends object = Record<string, unknown>>(text: string, values?: unknown[]): Promise<Row[]> {
    return query<Row>(this.databaseUrl, text, values);
  }

  command(args: string[]) {
    return spawnCommand(args, this.env, this.bin).finished;
  }
}
