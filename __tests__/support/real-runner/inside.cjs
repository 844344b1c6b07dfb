// Runs inside the namespaces. It opens the test's ports there, starts Runner.Worker, and passes messages on to it.
const { spawn } = require('node:child_process');
const { once } = require('node:events');
const { createServer } = require('node:net');
const { networkInterfaces } = require('node:os');

if (Object.keys(networkInterfaces()).join() !== 'lo' || process.ppid !== 1)
  throw new Error('The runner may start only with loopback alone, and in a PID namespace of its own.');

function frame({ type, text }) {
  const body = Buffer.from(text, 'utf16le');
  return Buffer.concat([Buffer.from(new Int32Array([type, body.length]).buffer), body]);
}

/** The test's own server answers each connection. */
function open(port) {
  const server = createServer({ pauseOnConnect: true }, (socket) => process.send(port, socket));
  return once(server.listen(port, '127.0.0.1'), 'listening');
}

async function main(program, ...ports) {
  await Promise.all(ports.map(Number).map(open));
  const worker = spawn(program, ['spawnclient', '3', '4'], { stdio: ['ignore', 1, 2, 'pipe', 'pipe'] });
  process.on('message', (message) => worker.stdio[3].write(frame(message)));
  process.on('disconnect', () => process.exit(1));
  worker.on('exit', () => process.exit());
}

main(...process.argv.slice(2));
