#!/usr/bin/env node
import path from 'node:path';
import { setFlagsFromString } from 'node:v8';

// Given spare memory, V8 lets the heap quadruple between collections. Beside the embedded database there is no room
// for that; on Postgres, fewer collections matter more.
setFlagsFromString(`--heap-growing-percent=${process.env.DATABASE_URL ? 200 : 50}`);
// By default it spends seconds optimising parts of Postgres that run only at the start.
setFlagsFromString('--wasm-tiering-budget=40000000');

process.env.BOOKDATE_ROOT = path.dirname(import.meta.dirname);
process.env.NODE_ENV = 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('../dist/cli.mjs');
