import { useEffect, useEffectEvent, useState, type ComponentType, type ReactNode } from 'react';
import { toast } from '@/components/ui/toast';

const loaders: (() => Promise<unknown>)[] = [];

/** Fetches every dialog while there is a network, for pages that no service worker looks after. */
export function preloadDialogs(): void {
  // One that fails is fetched again, and reported, when it is opened.
  void Promise.allSettled(loaders.map((load) => load()));
}

/** A dialog whose script is fetched when it first opens. If that fails it says so and closes. */
export function lazyDialog<Props extends { onClose: () => void }>(
  importDialog: () => Promise<ComponentType<Props>>,
): ComponentType<Props> {
  let Dialog: ComponentType<Props> | undefined;
  const load = async (): Promise<unknown> => (Dialog ??= await importDialog());
  loaders.push(load);

  return function LazyDialog(props: Props): ReactNode {
    const [isLoaded, setLoaded] = useState(Dialog !== undefined);
    const fail = useEffectEvent(() => {
      toast('That could not be opened. Check your connection and reload the page.', { tone: 'error' });
      props.onClose();
    });
    useEffect(() => {
      load().then(
        () => setLoaded(true),
        () => fail(),
      );
    }, []);
    return isLoaded && Dialog ? <Dialog {...props} /> : null;
  };
}
