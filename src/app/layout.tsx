import type { Metadata, Viewport } from 'next';
import type { ReactNode } from 'react';
import { DoubleTapGuard } from '@/components/shell/DoubleTapGuard';
import { QueryProvider } from '@/components/shell/QueryProvider';
import { Toaster } from '@/components/ui/Toaster';
import { fontVariables } from './fonts';
import './globals.css';

// Each page carries its own request's script nonce, so none can be rendered ahead of time.
export const dynamic = 'force-dynamic';

export const metadata: Metadata = {
  title: { default: 'BookDate', template: '%s · BookDate' },
  description: 'Swipe your way to your next book.',
};

export const viewport: Viewport = {
  themeColor: [
    { media: '(prefers-color-scheme: light)', color: '#f7f1e6' },
    { media: '(prefers-color-scheme: dark)', color: '#1a1514' },
  ],
};

export default function RootLayout({ children }: { children: ReactNode }): ReactNode {
  return (
    <html lang="en-GB" className={fontVariables}>
      <body>
        <QueryProvider>{children}</QueryProvider>
        <Toaster />
        <DoubleTapGuard />
      </body>
    </html>
  );
}
