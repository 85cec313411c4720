// A site that gets no cookie back may put a session id in every link. It is sent, but it is no part of what a link names.

/** Names that mean nothing else. Java puts its id after the path, and ASP.NET in a folder. */
const CERTAIN = /^(\w*sess(ion)?_?id|oscsid|zenid|cfid|cftoken)$/i;
const IN_PATH = /;jsessionid=[^/;]*|\/\(S\(\w+\)\)/gi;

/** `sid` may as well be the id of a subtitle or a series. */
const POSSIBLE = /^(s|\w*sid|\w*sess\w*)=[\w%,.-]{6,}$/i;

const parameters = ({ search }: URL): string[] => search.slice(1).split('&');
const nameOf = (parameter: string): string => parameter.split('=')[0];
const keyOf = (host: string, parameter: string): string => `${host} ${nameOf(parameter)}`;

/** Not by `searchParams`, which would write a query in GBK again as UTF-8. */
const withParameters = (url: URL, list: string[]): URL => Object.assign(new URL(url), { search: list.join('&') });

/** For a folder that is named after a query. */
export const withoutPossibleIds = (name: string): string =>
  name
    .replace(IN_PATH, '')
    .split('&')
    .filter((parameter) => !POSSIBLE.test(parameter))
    .join('&');

/** The parameters, such as `sid=3fa29c1e`, that at least half of the links to a host carry. */
function sharedIds(host: string, links: readonly URL[]): string[] {
  const own = links.filter((link) => link.host === host);
  const counts = new Map<string, number>();
  for (const id of own.flatMap(parameters)) if (POSSIBLE.test(id)) counts.set(id, (counts.get(id) ?? 0) + 1);
  return [...counts].flatMap(([id, count]) => (2 * count >= own.length ? id : []));
}

export class Sessions {
  /** By host and name: whether a parameter has turned out to be a session id. */
  readonly verdicts: Map<string, boolean>;
  private readonly latest = new Map<string, string>();

  constructor(verdicts: Iterable<[string, boolean]> = []) {
    this.verdicts = new Map(verdicts);
  }

  /** A session id is one that changes when the same page is read again. Each name is tried once. */
  async learn({ host }: URL, links: readonly URL[], readAgain: () => Promise<readonly URL[]>): Promise<void> {
    const ids = sharedIds(host, links);
    const untried = ids.filter((id) => !this.isId(host, id) && !this.verdicts.has(keyOf(host, id)));
    const again = untried.length ? sharedIds(host, await readAgain()) : [];
    for (const id of untried) {
      const namesakes = again.filter((other) => nameOf(other) === nameOf(id));
      this.verdicts.set(keyOf(host, id), namesakes.length === 1 && !ids.includes(namesakes[0]));
    }
    for (const id of ids) if (this.isId(host, id)) this.latest.set(keyOf(host, id), id);
  }

  strip(url: URL): URL {
    const kept = parameters(url).filter((parameter) => !this.isId(url.host, parameter));
    return Object.assign(withParameters(url, kept), { pathname: url.pathname.replace(IN_PATH, '') });
  }

  /** A link that an earlier run left has an id that may have expired. */
  renew(url: URL): URL {
    return withParameters(
      url,
      parameters(url).map((parameter) => this.latest.get(keyOf(url.host, parameter)) ?? parameter),
    );
  }

  private isId(host: string, parameter: string): boolean {
    return (
      CERTAIN.test(nameOf(parameter)) ||
      (POSSIBLE.test(parameter) && this.verdicts.get(keyOf(host, parameter)) === true)
    );
  }
}
