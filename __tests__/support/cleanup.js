const pending = [];

/** Registers work for the end of the current test. */
export const defer = (work) => pending.push(work);

export async function runCleanups() {
  const failures = [];
  for (const work of pending.splice(0).reverse())
    await Promise.resolve()
      .then(work)
      .catch((error) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}
