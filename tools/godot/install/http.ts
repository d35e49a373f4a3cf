import { describe_error, UserError } from '../../cli/index.ts';
import type { Host } from '../host.ts';

const STALL_MS = 30_000;

/** The server could not be reached, refused, or stopped answering. */
export class UnreachableError extends Error {
  constructor(url: string, failure: unknown) {
    super(`Could not download ${url} (${describe_cause(failure)}).`);
  }
}

export interface HttpResponse {
  status: number;
  header(name: string): string | null;
  /** Throws an `UnreachableError` if the transfer breaks off. */
  body: AsyncIterable<Uint8Array>;
}

/** Sends a GET request, through the user's proxy if there is one, and lends `read` the response. */
export async function http_get<Result>(
  url: string,
  headers: Record<string, string>,
  host: Host,
  read: (response: HttpResponse) => Promise<Result>,
): Promise<Result> {
  // Loaded on demand: every command imports this file, and few download anything.
  const { EnvHttpProxyAgent, fetch } = await import('undici');
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: proxy_url('http_proxy', host),
    httpsProxy: proxy_url('https_proxy', host),
    noProxy: read_variable('no_proxy', host),
    // Proxies commonly tunnel only to port 443, so plain HTTP is forwarded.
    proxyTunnel: false,
    headersTimeout: STALL_MS,
    bodyTimeout: STALL_MS,
  });
  try {
    const response = await fetch(url, { dispatcher, headers }).catch((error: unknown) => {
      throw new UnreachableError(url, error);
    });
    const header = (name: string): string | null => response.headers.get(name);
    return await read({ status: response.status, header, body: read_body(url, response.body ?? []) });
  } finally {
    await dispatcher.destroy();
  }
}

async function* read_body(url: string, body: AsyncIterable<Uint8Array> | Uint8Array[]): AsyncGenerator<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    throw new UnreachableError(url, error);
  }
}

function read_variable(name: string, { env }: Host): string {
  return env[name]?.trim() || env[name.toUpperCase()]?.trim() || '';
}

/** As for curl, the scheme may be left out. */
function proxy_url(name: string, host: Host): string {
  const value = read_variable(name, host);
  const url = value === '' || value.includes('://') ? value : `http://${value}`;
  if (url === '' || URL.canParse(url)) return url;
  // The value is not shown, since it may hold a password.
  throw new UserError(`${name.toUpperCase()} is not an address such as http://proxy.example:8080.`);
}

/** `fetch` wraps the specific error in general ones. */
function describe_cause(error: unknown): string {
  const inner = error instanceof Error && error.cause ? describe_cause(error.cause) : '';
  return inner || describe_error(error);
}
