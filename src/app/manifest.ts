import type { MetadataRoute } from 'next';

export default function manifest(): MetadataRoute.Manifest {
  return {
    id: '/bookdate',
    name: 'BookDate',
    short_name: 'BookDate',
    description: 'Swipe your way to your next book.',
    lang: 'en-GB',
    start_url: '/bookdate',
    scope: '/',
    display: 'standalone',
    background_color: '#f7f1e6',
    theme_color: '#f7f1e6',
    icons: [
      { src: '/icons/icon-192.png', sizes: '192x192', type: 'image/png' },
      { src: '/icons/icon-512.png', sizes: '512x512', type: 'image/png' },
      { src: '/icons/maskable-512.png', sizes: '512x512', type: 'image/png', purpose: 'maskable' },
    ],
  };
}
