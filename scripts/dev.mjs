// `bookdate serve`, with Next compiling pages and routes as they are edited.
import path from 'node:path';
import { ROOT, setUpCommands } from './set-up.mjs';
import { stopWithNpm } from './stop-with-npm.mjs';

setUpCommands();
stopWithNpm();

// A browser keeps its service worker and unsent swipes by port, so the real install's port is avoided too.
process.env.PORT ||= '3001';
process.env.BOOKDATE_DATA ||= path.join(ROOT, '.dev-data');
Object.assign(process.env, { BOOKDATE_ROOT: ROOT, NODE_ENV: 'development', NEXT_TELEMETRY_DISABLED: '1' });
console.log(`Developing on ${process.env.DATABASE_URL ? 'the database at DATABASE_URL' : process.env.BOOKDATE_DATA}`);

process.argv.splice(2, 0, 'serve');
await import('../dist/cli.mjs');
