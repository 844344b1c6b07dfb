// Preloaded, it makes time pass 20 times as fast. Octokit pauses for seconds between two writes, as GitHub asks.
const SPEED = 20;
const [{ now }, { setTimeout: later }, start] = [Date, globalThis, Date.now()];
Date.now = () => start + (now() - start) * SPEED;
globalThis.setTimeout = (work, delay = 0, ...rest) => later(work, delay / SPEED, ...rest);
