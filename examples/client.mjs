// Starts the MCP server, as a client does, and asks it for the last business day of each month of 2026 in Japan.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

const server = fileURLToPath(new URL('../index.js', import.meta.url));
const source = readFileSync(new URL('month-end-japan.kairos', import.meta.url), 'utf8');

const client = new Client({ name: 'example', version: '1.0.0' });
await client.connect(new StdioClientTransport({ command: process.execPath, args: [server] }));
const { structuredContent, isError } = await client.callTool({
  name: 'kairos_list',
  arguments: { source, from: '2026-01-01', to: '2027-01-01', tz: 'Asia/Tokyo', lang: 'en' },
});
await client.close();
if (isError) throw new Error(JSON.stringify(structuredContent));

const { results, coverage, to } = /** @type {import('../index.js').ListReport} */ (structuredContent);
console.log("Each month's last business day in 2026, under Japan's holiday table:");
console.log(results[0].dates.join('\n'));
for (const table of coverage) console.log(`${table.source} covers ${table.covering}: ${table.runwayDays} days of runway after ${to}.`);
