// The `bookdate` command in a checkout: sets up what it needs, then runs it.
import { setUpApp, setUpCommands } from './set-up.mjs';
import { stopWithNpm } from './stop-with-npm.mjs';

if (process.argv[2] === 'serve') setUpApp();
else setUpCommands();

// npm runs scripts in the checkout, but a file name means the folder that the person is in.
if (process.env.npm_lifecycle_event === 'bookdate' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

if (process.env.npm_lifecycle_event === 'start') stopWithNpm();

await import('../bin/bookdate.js');
