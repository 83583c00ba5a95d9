const GATHER_MS = 40;
const LARGEST_BATCH = 100;

/** Turns a look-up of many ids into one of a single id. Those made at about the same time share a request. */
export function batched<Item>(findAll: (ids: string[]) => Promise<Item[]>, idOf: (item: Item) => string) {
  let open: { ids: Set<string>; found: Promise<Item[]> } | undefined;

  function startBatch() {
    const ids = new Set<string>();
    const found = new Promise((resolve) => setTimeout(resolve, GATHER_MS)).then(() => {
      if (open?.ids === ids) open = undefined;
      return findAll([...ids]);
    });
    return { ids, found };
  }

  return async (id: string): Promise<Item | null> => {
    if (!open || open.ids.size === LARGEST_BATCH) open = startBatch();
    open.ids.add(id);
    return (await open.found).find((item) => idOf(item) === id) ?? null;
  };
}
