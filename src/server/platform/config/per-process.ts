// The launcher and Next's routes are separate bundles, each with its own copy of a module's variables.
const holder = globalThis as { bookdateServices?: Map<string, unknown>; bookdateCaches?: Map<string, unknown> };
const services = (holder.bookdateServices ??= new Map());
const caches = (holder.bookdateCaches ??= new Map());

function once<Value>(store: Map<string, unknown>, name: string, create: () => Value): Value {
  if (!store.has(name)) store.set(name, create());
  return store.get(name) as Value;
}

/** One value for the whole process. */
export function perProcess<Value>(name: string, create: () => Value): Value {
  return once(services, name, create);
}

/** Like `perProcess`, for what can be rebuilt from the database. Call it at each use: `clearCaches` drops it. */
export function processCache<Value>(name: string, create: () => Value): Value {
  return once(caches, name, create);
}

export function clearCaches(): void {
  caches.clear();
}
