// Requests to the studio's server.
import { pageData } from 'dom.js';

const token = new URLSearchParams(location.search).get('token') ?? '';

export const folderPath = /** @type {{folder: string}} */ (pageData()).folder;

/** The server did not answer, or no longer knows this page. */
export class ServerLost extends Error {}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} path
 * @param {Record<string, string>} fields
 */
export function addressOf(path, fields = {}) {
  return `${path}?${new URLSearchParams({ ...fields, token })}`;
}

/**
 * Throws an error that says what to do if the request fails.
 * @template {keyof Requests} Name
 * @param {Name} name
 * @param {Requests[Name][0]} request
 * @returns {Promise<Requests[Name][1]>}
 */
export async function ask(name, request) {
  const response = await fetch(addressOf(`/api/${name}`), {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
  }).catch(() => null);
  if (response?.status === 413) throw new Error('That is too much at once. Choose fewer rooms.');
  if (response?.status === 403)
    throw new ServerLost('The studio was started again. Open the new address that it printed.');
  const answer = await response?.json().catch(() => null);
  if (!answer)
    throw new ServerLost(
      'The studio does not answer. Start "roomsmith studio" again, and open the address that it prints.',
    );
  if (answer.failure) throw new Error(answer.failure);
  return answer;
}

/**
 * Wraps work that reads the newest state. Calls that come while it runs make it run once more, so
 * requests never pile up behind a slow one.
 * @param {() => Promise<void>} work
 * @returns {() => Promise<void>} Its promise is kept once the work has caught up with the call.
 */
export function coalesced(work) {
  /** @type {Promise<void> | null} */
  let running = null;
  /** @type {Promise<void> | null} */
  let waiting = null;
  /** @returns {Promise<void>} */
  const call = () => {
    if (waiting) return waiting;
    if (!running) return (running = work().finally(() => (running = null)));
    const again = () => {
      waiting = null;
      return call();
    };
    return (waiting = running.then(again, again));
  };
  return call;
}
