/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  // Bundled, so that the built app runs wherever the package is installed.
  transpilePackages: ['pg', '@prisma/client'],
  // It starts its workers from a file beside its own.
  serverExternalPackages: ['tinypool'],
  // `npm test` checks types; a start should not wait for that.
  typescript: { ignoreBuildErrors: true },
  images: { unoptimized: true },
  turbopack: { root: import.meta.dirname },
  devIndicators: false,
  // Each route is loaded when it is first asked for. Loading all of them adds a second to every start.
  experimental: { preloadEntriesOnStart: false },
  ...(process.env.NODE_ENV === 'development' && {
    allowedDevOrigins: ['127.0.0.1'],
    rewrites: async () => ({ beforeFiles: [{ source: '/sw.js', destination: '/sw-development.js' }] }),
  }),
};
