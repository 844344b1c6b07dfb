/** A config.toml with which Codex contacts no host but a model on this port. Its defaults contact several. */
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
