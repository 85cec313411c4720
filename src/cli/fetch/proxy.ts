// Connections go through the proxy that HTTP_PROXY or HTTPS_PROXY names, except to the hosts in NO_PROXY.
import { EnvHttpProxyAgent, type Dispatcher } from 'undici';

const variable = (name: string): string => (process.env[name.toLowerCase()] || process.env[name] || '').trim();

/** As in curl, `127.0.0.1:7890` needs no `http://`. The value may hold a password, so no message repeats it. */
function proxyIn(name: string): string {
  const value = variable(name);
  if (!value) return '';
  const address = value.includes('://') ? value : `http://${value}`;
  if (URL.canParse(address) && /^(https?|socks5):/i.test(address)) return address;
  throw new Error(`${name} is not the address of a proxy. Give one such as http://127.0.0.1:8080.`);
}

export const hasProxy = (): boolean => Boolean(variable('HTTP_PROXY') || variable('HTTPS_PROXY'));

export const createAgent = (): Dispatcher =>
  new EnvHttpProxyAgent({
    httpProxy: proxyIn('HTTP_PROXY'),
    httpsProxy: proxyIn('HTTPS_PROXY'),
    noProxy: variable('NO_PROXY'),
    // Many proxies open tunnels only for https.
    proxyTunnel: false,
  });
