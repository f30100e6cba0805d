#!/usr/bin/env node
import path from 'node:path';

process.env.BOOKDATE_ROOT = path.dirname(import.meta.dirname);
process.env.NODE_ENV = 'production';
process.env.NEXT_TELEMETRY_DISABLED = '1';
await import('../dist/cli.mjs');
