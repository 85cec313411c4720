import { useEffect, useEffectEvent, useState } from 'react';

/** Takes files dropped anywhere in the window, where a miss would make the browser leave the app. */
export function useFileDrop(onDrop: (transfer: DataTransfer) => void): { isOver: boolean } {
  const [isOver, setOver] = useState(false);
  const take = useEffectEvent(onDrop);
  useEffect(() => {
    const listening = new AbortController();
    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      setOver(event.type === 'dragover' || event.relatedTarget !== null);
      if (event.type === 'drop') take(event.dataTransfer);
    }
    for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, follow, listening);
    return () => listening.abort();
  }, []);
  return { isOver };
}
