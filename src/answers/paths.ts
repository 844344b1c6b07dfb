// The file that a worker means by a path.
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { entryAt, isWithin, realPath } from '../files/paths.ts';
import type { Finding } from '../results.ts';

/** Real paths: the working directory, and the root of its repository. */
export interface Checkout {
  directory: string;
  root: string;
}

/** No system has a longer one. */
const LONGEST_PATH = 4096;

/** A relative path starts at the working directory, unless only the root has such a file: git prints paths from there. */
function absolutePath(written: string, { directory, root }: Checkout): string {
  const near = resolve(directory, written);
  const far = resolve(root, written);
  if (near !== far) return entryAt(near) || !entryAt(far) ? near : far;
  // The worker may know the checkout by way of a link.
  return isAbsolute(written) && !isWithin(root, near) ? join(realPath(dirname(near)), basename(near)) : near;
}

export function locate(written: string | null, checkout: Checkout | undefined): Pick<Finding, 'file' | 'path'> {
  if (written === null || written.length > LONGEST_PATH || !checkout) return { file: written, path: null };
  const { directory, root } = checkout;
  const path = absolutePath(written, checkout);
  return path !== root && isWithin(root, path)
    ? { file: relative(directory, path) || '.', path: relative(root, path) }
    : { file: written, path: null };
}
