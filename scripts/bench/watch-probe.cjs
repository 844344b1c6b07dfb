// Loaded into our command. It measures from the start of the user's command to its exit.
const childProcess = require('node:child_process');
const fs = require('node:fs');

const { readSync } = fs;
const { spawn } = childProcess;

childProcess.spawn = (...args) => {
  const child = spawn(...args);
  const [cpu, start] = [process.cpuUsage(), performance.now()];
  let bytes = 0;
  fs.readSync = (...reading) => {
    const length = readSync(...reading);
    bytes += length;
    return length;
  };
  child.on('exit', () => {
    const { user, system } = process.cpuUsage(cpu);
    const used = {
      percentOfACore: (user + system) / 10 / (performance.now() - start),
      peak: process.resourceUsage().maxRSS / 1024,
      megabytesRead: bytes / 1e6,
    };
    fs.writeFileSync(process.env.PROBE_OUTPUT, JSON.stringify(used));
  });
  return child;
};
