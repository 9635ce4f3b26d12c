import { isIP } from "node:net";
import { InputError, type OptionNames, refuse, requireOptions } from "@proj/core";

/** Where Redis is. */
export interface RedisOptions {
  /**
   * `redis://[user:password@]host[:port][/database]`, or `rediss://…` for TLS. Callers and workers
   * meet if they name the same server and database.
   */
  readonly url: string;
  /** Used if the URL holds none. */
  readonly password?: string;
  /** For a `rediss://` URL. Default: Node's authorities, the URL's host and no certificate. */
  readonly tls?: RedisTlsOptions;
}

/** How to meet a server over TLS. Certificates and keys are PEM text, not paths. */
export interface RedisTlsOptions {
  /** The private authority that signed the server's certificate, in place of Node's authorities. */
  readonly ca?: string | Uint8Array;
  /** The name that is asked for and must be on the server's certificate. Default: the URL's host. */
  readonly servername?: string;
  /** This client's certificate, for a server that wants one. */
  readonly cert?: string | Uint8Array;
  /** That certificate's private key. */
  readonly key?: string | Uint8Array;
}

/** Checks the options of a call that takes {@link RedisOptions}, and never shows a URL. */
export function requireRedisOptions<Options extends RedisOptions>(
  options: Options,
  others: OptionNames<Omit<NoInfer<Options>, keyof RedisOptions>>,
): void {
  if (typeof options === "string") {
    refuse("The options must be an object, as in { url: … }; got a string.");
  }
  requireOptions<RedisOptions>(options, { url: true, password: true, tls: true, ...others });
  if (options.tls === undefined) return;
  requireOptions(options.tls, { ca: true, servername: true, cert: true, key: true });
  for (const name of ["ca", "cert", "key"] as const) {
    const text = options.tls[name];
    const pem = text instanceof Uint8Array ? Buffer.from(text) : String(text);
    if (text === undefined || pem.includes("-----BEGIN ")) continue;
    refuse(`The TLS setting ${name} must be the text of a PEM file, with its BEGIN line.`);
  }
}

const DEFAULT_PORT = 6379;

/** The URL is never quoted, since a broken one may have its password anywhere. */
function invalidUrl(): InputError {
  return new InputError(
    "invalid-argument",
    "The Redis URL must look like redis://[user:password@]host[:port][/database], or start with rediss:// for TLS. In a password, write / as %2F, # as %23, ? as %3F and % as %25.",
  );
}

function parse(text: string): { url: URL; username: string; password: string } {
  try {
    const url = new URL(text);
    const [username, password] = [url.username, url.password].map(decodeURIComponent);
    return { url, username, password };
  } catch {
    throw invalidUrl();
  }
}

/** A checked Redis URL. The password is private, so that logging one of these shows none. */
export class RedisAddress {
  readonly database: number;
  /** The URL without its user and password. */
  readonly label: string;
  readonly #url: URL;
  readonly #username: string;
  readonly #password: string;
  readonly #tls?: RedisTlsOptions;

  constructor(options: RedisOptions) {
    const { url, username, password } = parse(options.url);
    const isRedis = url.protocol === "redis:" || url.protocol === "rediss:";
    const isComplete = url.hostname !== "" && /^\/?\d{0,5}$/.test(url.pathname);
    if (!isRedis || !isComplete || url.search || url.hash) throw invalidUrl();
    // Without its colon, a password would be taken for a user's name and shown as one.
    if (username && !password && !options.password) throw invalidUrl();
    if (options.tls && url.protocol !== "rediss:") {
      refuse("There are settings for TLS, so the Redis URL must start with rediss://.");
    }

    this.#tls = options.tls;
    this.database = Number(url.pathname.slice(1));
    this.label = `${url.protocol}//${url.host}${url.pathname}`;
    this.#url = url;
    this.#username = username;
    this.#password = password || (options.password ?? "");
  }

  /** What ioredis needs to connect. */
  settings(): object {
    const { hostname, port, protocol } = this.#url;
    const host = hostname.replace(/^\[|\]$/g, "");
    // Node sends no server name by itself, and hosts route by it. An address may not be one.
    const servername = this.#tls?.servername ?? (isIP(host) ? undefined : host);
    return {
      host,
      port: Number(port || DEFAULT_PORT),
      db: this.database,
      username: this.#username || undefined,
      password: this.#password || undefined,
      tls: protocol === "rediss:" ? { ...this.#tls, servername } : undefined,
    };
  }

  /** An error's message, safe to show. The error itself is not: it can hold the AUTH command. */
  explain(error: unknown): string {
    const { message, code } = error as NodeJS.ErrnoException;
    const text = (message || code || String(error)).trim().replace(/\.$/, "");
    return this.#password ? text.replaceAll(this.#password, "***") : text;
  }
}
