// The real Codex binaries, and the configuration that keeps them from contacting any outside host.
import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

function installed(packageName) {
  const manifest = createRequire(import.meta.url).resolve(`${packageName}/package.json`);
  const platform = createRequire(manifest).resolve(`@openai/codex-${process.platform}-${process.arch}/package.json`);
  const vendor = join(dirname(platform), 'vendor');
  return {
    version: JSON.parse(readFileSync(manifest, 'utf8')).version,
    binary: join(vendor, readdirSync(vendor)[0], 'bin', 'codex'),
  };
}

export const CODEXES = [installed('@openai/codex'), installed('codex-latest')];

export const quietConfig = (port, model) => `model = "${model}"
model_provider = "scripted"
approval_policy = "never"
check_for_update_on_startup = false
cli_auth_credentials_store = "file"
mcp_oauth_credentials_store = "file"
chatgpt_base_url = "http://127.0.0.1:${port}/chatgpt/"

[analytics]
enabled = false

[feedback]
enabled = false

[otel]
exporter = "none"
trace_exporter = "none"
metrics_exporter = "none"

[features]
plugins = false
remote_plugin = false
apps = false
tool_suggest = false
api_key_model_discovery = false
daemon_auto_start = false
skill_mcp_dependency_install = false
unbounded_connection_retries = false

[model_providers.scripted]
name = "scripted"
base_url = "http://127.0.0.1:${port}/v1"
wire_api = "responses"
request_max_retries = 0
stream_max_retries = 0
`;

export const execArguments = (...extra) => ['exec', '--json', '--skip-git-repo-check', ...extra, 'PROMPT_TEXT'];
