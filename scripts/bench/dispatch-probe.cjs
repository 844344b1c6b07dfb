// Loaded into `codex-roles run`. It writes down the peaks of memory, and the bytes that Codex sent it on loopback.
const { subscribe } = require('node:diagnostics_channel');
const { readFileSync, writeFileSync } = require('node:fs');

let received = 0;
subscribe('net.server.socket', ({ socket }) => socket.on('close', () => (received += socket.bytesRead)));

let codexPeak = 0;
subscribe('child_process', ({ process: child }) => {
  const look = setInterval(() => {
    if (!child.spawnfile.endsWith('/codex') || child.exitCode !== null) return clearInterval(look);
    codexPeak = Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))?.[1] ?? codexPeak);
  }, 200).unref();
});

process.on('exit', () => {
  const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
  const used = { peak: maxRSS / 1024, codexPeak: codexPeak / 1024, loopback: received / 1e6 };
  writeFileSync(process.env.PROBE_OUTPUT, JSON.stringify({ ...used, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6 }));
});
