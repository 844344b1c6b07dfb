// An MCP server on stdio. Each call of a tool adds the tool's name to the file that the first argument names.
const { appendFileSync } = require('node:fs');
const { createInterface } = require('node:readline');

const TOOLS = ['get_note', 'delete-note'];

const METHODS = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'notes', version: '1.0.0' },
  }),
  'tools/list': () => ({
    tools: TOOLS.map((name) => ({ name, description: name, inputSchema: { type: 'object', properties: {} } })),
  }),
  'tools/call': ({ name }) => {
    appendFileSync(process.argv[2], `${name}\n`);
    return { content: [{ type: 'text', text: `RAN_${name}` }] };
  },
};

createInterface({ input: process.stdin }).on('line', (line) => {
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const answer = METHODS[method] ? { result: METHODS[method](params) } : { error: { code: -32601, message: method } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
