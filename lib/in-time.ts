/** Well past the longest search, the longest wait in the local server's queue and a cold start, taken together. */
const PATIENCE_MS = 20_000;

/** Rejects if the server keeps `loading` waiting for too long. */
export function inTime<Value>(loading: Promise<Value>): Promise<Value> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("The server did not answer in time.")), PATIENCE_MS);
    loading.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
