import Link from 'next/link';
import type { ComponentProps, ReactNode } from 'react';
import { buttonClass, type ButtonLook } from './Button';

type LinkButtonProps = ComponentProps<'a'> & ButtonLook & { href: string };

export function LinkButton({ variant, size, className, ...rest }: LinkButtonProps): ReactNode {
  const isPage = rest.href.startsWith('/') && !rest.href.startsWith('/api/');
  const look = buttonClass({ variant, size, className });
  return isPage ? <Link className={look} prefetch={false} {...rest} /> : <a className={look} {...rest} />;
}
