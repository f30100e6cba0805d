'use client';

import type { ReactNode } from 'react';

/** Some cover services answer "no cover" with a single pixel. */
const SMALLEST_WIDTH = 10;
/** An image further than this from 2:3, such as an audiobook's square, would lose its title to cropping. */
const MOST_CROP = 0.1;

function reveal(image: HTMLImageElement | null): void {
  if (!image?.complete || image.naturalWidth < SMALLEST_WIDTH) return;
  const ratio = image.naturalWidth / image.naturalHeight;
  image.dataset.loaded = Math.abs(ratio - 2 / 3) > MOST_CROP ? 'whole' : 'cropped';
}

/** Invisible until it has loaded, so a broken image never shows. The ref catches one that loaded before hydration. */
export function CoverImage({ src }: { src: string }): ReactNode {
  return (
    <img
      ref={reveal}
      onLoad={(event) => reveal(event.currentTarget)}
      src={src}
      alt=""
      loading="lazy"
      decoding="async"
      draggable={false}
      referrerPolicy="no-referrer"
    />
  );
}
