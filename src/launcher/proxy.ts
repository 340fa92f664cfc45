export interface Proxies {
  /** What to add to the environment of Electron's installer. */
  env: NodeJS.ProcessEnv;
  /** For messages: each proxy's host and port, without its password. */
  hosts: string[];
}

/**
 * Electron's installer uses a proxy only when told to. It also lets an empty variable hide the
 * other letter case, and goes direct in silence when it cannot read an address.
 */
export function proxiesOf(env: NodeJS.ProcessEnv): Proxies {
  // npm hands its own settings to `npm start` and `npx`.
  const read = (name: string, npmName: string): string =>
    (env[name] || env[name.toUpperCase()] || env[`npm_config_${npmName}`] || '').trim();
  const http = urlOf(read('http_proxy', 'proxy'));
  const https = urlOf(read('https_proxy', 'https_proxy'));
  const hosts = [...new Set([https, http].flatMap((url) => url?.host ?? []))];
  if (hosts.length === 0) return { env: {}, hosts };

  // Windows keeps only one of two names that differ in case, so both get the value.
  const bothCases = (name: string, value = ''): NodeJS.ProcessEnv => ({
    [name]: value,
    [name.toUpperCase()]: value,
  });
  return {
    env: {
      ELECTRON_GET_USE_PROXY: 'true',
      ...bothCases('http_proxy', http?.href),
      ...bothCases('https_proxy', https?.href),
      ...bothCases('no_proxy', read('no_proxy', 'noproxy')),
    },
    hosts,
  };
}

/** Like curl, this takes a bare `host:port` for an HTTP proxy. */
function urlOf(address: string): URL | undefined {
  if (address === '') return undefined;
  const url = address.includes('://') ? address : `http://${address}`;
  if (URL.canParse(url)) return new URL(url);
  throw new Error('HTTPS_PROXY and HTTP_PROXY need an address such as http://proxy:3128.');
}
