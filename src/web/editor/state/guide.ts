import { create } from 'zustand';

/** Whatever leads the editor from episode to episode, as a queue does. It takes over the commands that move on or back. */
export interface Guide {
  /** After a verdict. */
  readonly onward: () => void;
  readonly skip: (step: 1 | -1) => void;
  readonly replay: (is: 'undo' | 'redo') => void;
}

export const useGuide = create<{ readonly guide?: Guide }>(() => ({}));

export const currentGuide = (): Guide | undefined => useGuide.getState().guide;
