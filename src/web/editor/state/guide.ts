import { create } from 'zustand';

/** Whatever leads the editor from episode to episode, as a queue does. It takes over the commands that move on or back. */
export interface EpisodeNavigator {
  /** After a verdict. */
  readonly onward: () => void;
  readonly skip: (step: 1 | -1) => void;
  readonly replay: (is: 'undo' | 'redo') => void;
}

export const useGuide = create<{ readonly guide?: EpisodeNavigator }>(() => ({}));

export const currentGuide = (): EpisodeNavigator | undefined => useGuide.getState().guide;
