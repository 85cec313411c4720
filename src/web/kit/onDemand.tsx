import { useEffect, type ComponentType, type ReactNode } from 'react';
import { create } from 'zustand';

/** A component in a chunk of its own. `React.lazy` would hold it back for 300 ms after it had loaded. */
export function onDemand<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): ComponentType<Props> & { preload(): void } {
  const useLoaded = create<{ Component?: ComponentType<Props> }>(() => ({}));
  const preload = (): void => void load().then((Component) => useLoaded.setState({ Component }));

  function OnDemand(props: Props): ReactNode {
    const { Component } = useLoaded();
    useEffect(() => preload(), []);
    return Component && <Component {...props} />;
  }
  return Object.assign(OnDemand, { preload });
}
