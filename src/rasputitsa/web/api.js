/** Talks to the server. */

import { h } from "./dom.js";
import { recall, remember } from "./memory.js";

/** The server said no. A `status` of 0 means that it could not be reached. */
export class Refusal extends Error {
  /**
   * @param {string} message
   * @param {number} status
   * @param {string} ruleCase
   */
  constructor(message, status, ruleCase = "") {
    super(message);
    this.status = status;
    this.ruleCase = ruleCase;
  }
}

/** @typedef {{ body?: object, token?: string, signal?: AbortSignal }} Options  A body makes it a POST. */

/**
 * @param {string} path
 * @param {Options} options
 */
async function send(path, { body, token, signal }) {
  const headers = new Headers({ "X-Host-Key": recall("host-key", "") });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const payload = body instanceof Blob || body === undefined ? body : JSON.stringify(body);
  const response = await fetch(`api/${path}`, { method: body ? "POST" : "GET", headers, body: payload, signal }).catch(
    (error) => {
      throw signal?.aborted ? error : new Refusal("The server cannot be reached. Is it still running?", 0);
    },
  );
  if (response.ok) return response;
  const fault = await response.json().catch(() => ({ error: `The server answered with error ${response.status}` }));
  throw new Refusal(fault.reason ?? fault.error, response.status, fault.case);
}

/**
 * @template T
 * @param {string} path
 * @param {Options} options
 * @returns {Promise<T>}
 */
export async function call(path, options = {}) {
  return (await send(path, options)).json();
}

/**
 * @param {string} path
 * @param {string | undefined} token
 */
export async function download(path, token) {
  const response = await send(path, { token });
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "game.json";
  const address = URL.createObjectURL(await response.blob());
  h("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60_000);
}

/**
 * Starts or imports a game, and goes to its table.
 * @param {string} path
 * @param {object} body
 */
export async function sitDown(path, body) {
  /** @type {{ id: string, tokens: Record<string, string> }} */
  const { id, tokens } = await call(path, { body });
  remember(`tokens:${id}`, tokens);
  // A new game is replayed from its start, in case the computer moves first.
  if (!(body instanceof Blob)) remember(`seen:${id}`, 1);
  location.hash = `#/game/${id}`;
}

/**
 * The tokens for this screen's seats. If the browser has lost them, the host is given new ones.
 * @param {string} id
 * @returns {Promise<Record<string, string>>}
 */
export async function tokensFor(id) {
  const known = recall(`tokens:${id}`, /** @type {Record<string, string> | null} */ (null));
  if (known) return known;
  try {
    /** @type {{ tokens: Record<string, string> }} */
    const { tokens } = await call(`games/${id}/resume`, { body: {} });
    remember(`tokens:${id}`, tokens);
    return tokens;
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) return {};
    throw error;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}
