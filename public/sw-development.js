// Served as /sw.js by `npm run dev`. The real service worker would answer from its cache, and hide every edit.
