// The file that a worker means by a path.
import { basename, dirname, isAbsolute, join, relative, resolve } from 'node:path';
import { entryAt, isWithin, realPath } from '../files/paths.ts';
import type { Finding } from '../results.ts';

/** Real paths: the working directory, and the root of its repository. */
export interface ProjectPaths {
  directory: string;
  root: string;
}

/** No system has a longer one. */
const LONGEST_PATH = 4096;

/**
 * A relative path starts at the working directory, unless only the root has such a file: git prints paths from there,
 * and in a diff after "a/" or "b/".
 */
function absolutePath(written: string, { directory, root }: ProjectPaths): string {
  const near = resolve(directory, written);
  if (isAbsolute(written)) {
    // The worker may know the checkout by way of a link.
    return isWithin(root, near) ? near : join(realPath(dirname(near)), basename(near));
  }
  const meanings = [near, resolve(root, written), resolve(root, written.replace(/^[ab]\//, ''))];
  return meanings.find((path) => entryAt(path)) ?? near;
}

export function locate(written: string | null, checkout: ProjectPaths | undefined): Pick<Finding, 'file' | 'path'> {
  if (written === null || written.length > LONGEST_PATH || !checkout) return { file: written, path: null };
  const { directory, root } = checkout;
  const path = absolutePath(written, checkout);
  return path !== root && isWithin(root, path)
    ? { file: relative(directory, path) || '.', path: relative(root, path) }
    : { file: written, path: null };
}
