import { runStep, type ImportStep } from './state/batch';
import type { Arrival } from './state/elsewhere';

function addressFor(arrival: Arrival): string {
  if (arrival.is === 'tables') return '/corpus';
  if (arrival.is === 'round') return `/review/${arrival.id}`;
  return `/episode/${arrival.id}${arrival.is === 'sample' ? '?tour' : ''}`;
}

/** Runs a step, and opens what it brought. Someone who has gone elsewhere meanwhile is left there. */
export async function runAndOpen(step: ImportStep): Promise<void> {
  const here = location.hash;
  const arrival = await runStep(step);
  if (arrival && location.hash === here) location.hash = addressFor(arrival);
}
