'use client';

import { useEffect } from 'react';
import { guardDoubleTaps } from '@/client/double-tap';

export function DoubleTapGuard(): null {
  useEffect(() => {
    const listening = new AbortController();
    guardDoubleTaps(listening.signal);
    return () => listening.abort();
  }, []);
  return null;
}
