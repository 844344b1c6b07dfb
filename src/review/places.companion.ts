// Whether the file and the line of a finding exist.
import { fileLocator } from '../answers/paths.ts';
import type { Finding } from '../results.ts';
import { type CheckoutSources, type StagedFile, StagedFiles } from './staged-files.ts';

type Cited = Pick<Finding, 'file' | 'line'>;

interface Place extends Pick<Finding, 'file' | 'path'> {
  staged?: StagedFile;
  /** Whether the file had the line at staging. True where no line is given. */
  wasThere: boolean;
}

export function placeFinder(files: StagedFiles, { paths }: Pick<CheckoutSources, 'paths'>): (cited: Cited) => Place {
  const locate = fileLocator(paths, files.changedPaths, files.committedPaths);
  return ({ file, line }) => {
    const located = locate(file);
    const staged = located.path === null ? undefined : files.at(located.path);
    return { ...located, staged, wasThere: staged !== undefined && (line ?? 0) <= staged.lines.length };
  };
}

/** The findings whose file or line was not there at staging, and is not there now. */
export function withoutPlace(findings: Cited[], sources: CheckoutSources): Cited[] {
  const files = new StagedFiles(sources);
  const placeOf = placeFinder(files, sources);
  return findings.filter((finding) => {
    const { file, path, wasThere } = placeOf(finding);
    if (file === null || wasThere) return false;
    return path === null || (finding.line ?? 0) > files.linesOnDisk(path).length;
  });
}
