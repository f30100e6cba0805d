import { setUpApp } from './set-up.mjs';

setUpApp();
