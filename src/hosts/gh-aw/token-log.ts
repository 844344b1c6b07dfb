// AWF writes its token log on a best-effort basis, so a log with gaps proves nothing.
import { collect } from '../../diagnostics.ts';
import { readJsonLines } from '../../files/json-lines.ts';
import { entryAt } from '../../files/paths.ts';
import { asText, unique } from '../../values.ts';
import type { Traffic } from '../host.ts';

const UNKNOWN = 'unknown';

export function trafficSince(logs: string[], time: number): Traffic {
  // The timestamps may have whole seconds only.
  const start = Math.floor(time / 1000) * 1000;
  const { value: rows = [], diagnostics: damage } = collect((sink) =>
    logs.filter(entryAt).flatMap((log) => readJsonLines(log, "AWF's token log", sink)),
  );
  const models = rows
    .filter(({ status, timestamp }) => !(Number(status) >= 400) && !(Date.parse(String(timestamp)) < start))
    // Those are the gateway's own requests.
    .filter(({ path }) => !/\/decisions\/?(\?|$)/.test(String(path)))
    .map(({ model }) => asText(model)?.toLowerCase() ?? UNKNOWN);
  const isSeen = models.some((model) => model !== UNKNOWN);
  const isWhole = isSeen && damage.length === 0 && !models.includes(UNKNOWN);
  return {
    isSeen,
    mayBeSkippedBy: isSeen ? undefined : 'gh-aw',
    servedModels: isWhole ? unique(models).sort() : undefined,
  };
}
