// The `bookdate` command in a checkout: sets up what it needs, then runs it.
import { setUpApp, setUpCommands } from './set-up.mjs';

if (process.argv[2] === 'serve') setUpApp();
else setUpCommands();

// npm runs scripts in the checkout, but a file name means the folder that the person is in.
if (process.env.npm_lifecycle_event === 'bookdate' && process.env.INIT_CWD) process.chdir(process.env.INIT_CWD);

// npm passes a signal on only to its shell, which dies and would leave the server running.
if (process.env.npm_lifecycle_event === 'start') {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 500).unref();
}

await import('../bin/bookdate.js');
