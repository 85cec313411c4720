import { jointLabels, resumeSentence, toggleJoint, toggleSong } from '../../../editing/joints';
import type { Commands } from '../state/command';

export const joining = {
  joint: { label: jointLabels.join, keys: ['B'], act: toggleJoint },
  resume: { label: jointLabels.resume, keys: ['Shift+B'], act: resumeSentence },
  song: { label: jointLabels.song, keys: ['Y'], act: toggleSong },
} satisfies Commands;
