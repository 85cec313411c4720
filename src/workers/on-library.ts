import type { Library } from '../services/library';
import { library } from '../storage/library';

type Service = (library: Library, ...given: never[]) => unknown;

type Bound<Services> = {
  [Name in keyof Services]: Services[Name] extends (library: Library, ...given: infer Given) => infer Result
    ? (...given: Given) => Result
    : never;
};

/** The services, each with this browser's library as its first argument. */
export const onLibrary = <Services extends Record<string, Service>>(services: Services): Bound<Services> =>
  Object.fromEntries(
    Object.entries(services).map(([name, service]) => [name, service.bind(undefined, library)]),
  ) as Bound<Services>;
