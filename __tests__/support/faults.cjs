// Loaded with --require. It makes the nth change to the disk fail, or kills the process in the middle of it.
const fs = require('node:fs');

const { FAULT, FAULT_AT, FAULT_LASTS, FAULT_COUNT_FILE } = process.env;
const { writeFileSync } = fs;
let changes = 0;
let isInside = false;

for (const name of ['writeFileSync', 'renameSync', 'mkdirSync', 'unlinkSync', 'rmSync', 'rmdirSync', 'chmodSync']) {
  const real = fs[name];
  fs[name] = (...args) => {
    if (isInside) return real(...args);
    changes++;
    // A disk that stays full still lets files be renamed and removed.
    const staysFull = FAULT_LASTS && changes > Number(FAULT_AT) && name === 'writeFileSync';
    if (changes === Number(FAULT_AT) || staysFull) {
      if (name === 'writeFileSync') real(args[0], args[1].slice(0, args[1].length / 2), args[2]);
      if (FAULT === 'SIGKILL') process.kill(process.pid, 'SIGKILL');
      throw Object.assign(new Error(`${FAULT}: injected into ${name}`), { code: FAULT });
    }
    isInside = true;
    try {
      return real(...args);
    } finally {
      isInside = false;
    }
  };
}

if (FAULT_COUNT_FILE) process.on('exit', () => writeFileSync(FAULT_COUNT_FILE, String(changes)));
