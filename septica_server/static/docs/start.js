/* global SwaggerUIBundle */

const STREAM_WARNING =
  "> **Warning: “Try it out” shows nothing until the match is over,** because this page waits for the end of " +
  "an answer. Try `get_events` here, or follow the stream with `curl -N`.";

function errorsOf(operation) {
  const lines = Object.entries(operation.responses)
    .filter(([, response]) => response["x-error-codes"])
    .map(([status, response]) => `${status} ${response["x-error-codes"].map((code) => `\`${code}\``).join(" ")}`);
  return lines.length > 0 && `**Errors:** ${lines.join(" · ")}`;
}

function isStream(operation) {
  return Object.values(operation.responses).some((response) => response.content?.["text/event-stream"]);
}

/** Puts what a reader needs first in each description, which stands just above “Try it out”. */
function annotated(api) {
  for (const operation of Object.values(api.paths).flatMap(Object.values)) {
    const parts = [operation.description, errorsOf(operation), isStream(operation) && STREAM_WARNING];
    operation.description = parts.filter(Boolean).join("\n\n");
  }
  return api;
}

const annotations = {
  statePlugins: { spec: { wrapActions: { updateJsonSpec: (update) => (api) => update(annotated(api)) } } },
};

SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#docs",
  deepLinking: true,
  displayOperationId: true,
  persistAuthorization: true,
  plugins: [annotations],
  validatorUrl: null,
});
