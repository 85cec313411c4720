import { preference } from '../../kit/preference';

/** `textSize` in pixels; `zoom` in pixels of the timeline a second. */
export const useLooks = preference('editor', { textSize: 17, zoom: 40 });

const within = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

export const resizeText = (by: number): void =>
  void useLooks.setState(({ textSize }) => ({ textSize: within(textSize + by, 13, 33) }));

export const zoomTimeline = (factor: number): void =>
  void useLooks.setState(({ zoom }) => ({ zoom: within(zoom * factor, 4, 400) }));
